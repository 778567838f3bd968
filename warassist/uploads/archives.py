"""Opening a zip or XML that came from anyone, without letting it fill the memory."""

import io
import zipfile
import zlib

from warassist.errors import BadInput

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
WORKBOOK = "xl/workbook.xml"

MAX_EXPANDED = 10_000_000
MAX_MEMBERS = 500
MAX_TAGS = 100_000

# Only these can be told to stop part of the way through a block.
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unzipped(saved: bytes, source: str) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(saved)) as archive:
            members = archive.infolist()
            _check_members(members, source)
            return {member.filename: _expanded(archive, member) for member in members}
    except BadInput:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError) as error:
        raise BadInput(f"{source} is a damaged zip. Save it again.") from error


def _check_members(members: list[zipfile.ZipInfo], source: str) -> None:
    if len(members) > MAX_MEMBERS:
        raise BadInput(f"{source} holds too many files: the limit is {MAX_MEMBERS}.")
    if sum(member.file_size for member in members) > MAX_EXPANDED:
        raise BadInput(f"{source} expands too far: the limit is {MAX_EXPANDED // 1_000_000} MB.")
    if any(member.flag_bits & 1 or member.compress_type not in _BOUNDED for member in members):
        raise BadInput(f"{source} has a password or an unusual compression. Unzip it first.")


def _expanded(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # The size may be a lie, and a read with no limit would expand everything before checking it.
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def check_xml(saved: bytes, source: str) -> None:
    # Without its zeros, UTF-16 markup reads as ASCII.
    markup = saved.replace(b"\0", b"")
    if b"<!DOCTYPE" in markup or b"<!ENTITY" in markup:
        raise BadInput(f"{source} has a DTD or XML entities, which warassist does not read.")
    if markup.count(b"<") > MAX_TAGS:
        raise BadInput(f"{source} has too many XML tags: the limit is {MAX_TAGS:,}.")
