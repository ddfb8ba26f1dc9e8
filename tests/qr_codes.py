"""Reading a QR code from a picture, with the `qr` package that the page's build installs."""

import io
import subprocess
from pathlib import Path

from PIL import Image

_READ = """import {readFileSync} from "node:fs";
import decode from "qr/decode.js";
const [width, height] = process.argv.slice(1).map(Number);
console.log(decode({width, height, data: readFileSync(0)}));"""


def read_code(png):
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    command = ["node", "--input-type=module", "--eval", _READ, *map(str, picture.size)]
    web = Path(__file__).parents[1] / "web"
    return subprocess.check_output(command, input=picture.tobytes(), cwd=web).decode().strip()
