"""One thread does all the writing. Queued writes share a transaction, to save disk flushes."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine

from idiot.service.store import Unavailable
from idiot.store.database import TIMEOUT, OutageLog, begin_writing
from idiot.store.saving import Save, commit_saves

T = TypeVar("T")
BATCH = 200


class _Write(NamedTuple):
    room: str
    work: Callable[[Connection], Any]


class _Job(NamedTuple):
    task: Save | _Write
    answer: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._outages = OutageLog("saving")
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="store-writer", daemon=True)
        self._thread.start()

    async def write(self, room: str, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, and return its result once that is on disk."""
        result: T = await self._submit(_Write(room, work))
        return result

    async def save(self, save: Save) -> bool:
        return bool(await self._submit(save))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(TIMEOUT)

    async def _submit(self, task: Save | _Write) -> Any:
        answer = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(task, answer))
        try:
            async with asyncio.timeout(TIMEOUT):
                return await answer
        except TimeoutError as error:
            raise self._outages.failed(error) from None

    def _run(self) -> None:
        while True:
            batch = [self._jobs.get()]
            with suppress(Empty):
                while len(batch) < BATCH:
                    batch.append(self._jobs.get_nowait())
            waiting = [job for job in batch if job and not job.answer.cancelled()]
            # Processes that lock rooms in one order cannot deadlock.
            waiting.sort(key=lambda job: job.task.room)
            for kind, commit in (Save, commit_saves), (_Write, _commit_writes):
                if jobs := [job for job in waiting if isinstance(job.task, kind)]:
                    self._commit(commit, jobs)
            if None in batch:
                return

    def _commit(self, commit: Callable[[Connection, Any], list[Any]], jobs: list[_Job]) -> None:
        try:
            with self._engine.connect() as connection:
                results = commit(connection, [job.task for job in jobs])
            self._outages.succeeded()
        except Exception as error:
            results = [self._outages.failed(error) for _ in jobs]
        with suppress(RuntimeError):  # If the loop has closed, nobody is waiting.
            jobs[0].answer.get_loop().call_soon_threadsafe(_answer, jobs, results)


def _commit_writes(connection: Connection, writes: Sequence[_Write]) -> list[Any]:
    begin_writing(connection)
    results = [write.work(connection) for write in writes]
    connection.commit()
    return results


def _answer(jobs: list[_Job], results: list[Any]) -> None:
    for job, result in zip(jobs, results, strict=True):
        if job.answer.done():
            continue
        if isinstance(result, Unavailable):
            job.answer.set_exception(result)
        else:
            job.answer.set_result(result)
