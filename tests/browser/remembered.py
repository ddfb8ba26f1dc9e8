"""Reading and changing what a page remembers, in its database `idiot-saved`."""

import json

from tests.serving import wait_for

# This creates the database in its first format. Do not update it when the page's format changes.
_IN_DATABASE = """async ([added, folder]) => {
    const done = (asked, event) => new Promise((resolve, reject) => {
        asked[event] = () => resolve(asked.result);
        asked.onerror = () => reject(asked.error);
    });
    const [stores, opening] = [["entries", "games"], indexedDB.open("idiot-saved", 1)];
    opening.onupgradeneeded = () => {
        for (const name of stores)
            opening.result.createObjectStore(name, {keyPath: ["folder", "name"]});
    };
    const db = await done(opening, "onsuccess");
    const change = db.transaction(stores, added.length ? "readwrite" : "readonly");
    for (const entry of added) {
        const store = change.objectStore(stores[+/^(results|records)\\//.test(entry.folder)]);
        if (entry.value === null) store.delete([entry.folder, entry.name]);
        else store.put(entry);
    }
    const range = folder === null ? null : IDBKeyRange.bound([folder], [folder, []]);
    const found = stores.map((name) => change.objectStore(name).getAll(range));
    await done(change, "oncomplete");
    db.close();
    return JSON.stringify(found.flatMap(({result}) => result));
}"""


def entries(page, folder=None):
    """Each entry that has been saved: in one folder, or in all."""
    return json.loads(page.evaluate(_IN_DATABASE, [[], folder]))


def saved(page, folder="choices/first"):
    """A folder's values by name. The default is the choices of the device's first person."""
    return {entry["name"]: entry["value"] for entry in entries(page, folder)}


def put_entries(page, added):
    """Change the database without telling the page. A value of None deletes its entry."""
    page.evaluate(_IN_DATABASE, [added, ""])


def put(page, folder, name, value):
    put_entries(page, [{"folder": folder, "name": name, "value": value}])


def token_of(page, code):
    return wait_for(lambda: saved(page, "tables").get(code, {}).get("token"))


def wait_for_results(page, count=1, person="first"):
    """The person's saved results, oldest first, once there are this many."""
    wait_for(lambda: len(saved(page, f"results/{person}")) == count)
    return sorted(saved(page, f"results/{person}").values(), key=lambda result: result["at"])
