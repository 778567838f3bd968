"""Compressing snapshots. Most are stored as their difference from a recent whole one, their base."""

import struct
import zlib
from functools import lru_cache

from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor

STEPS_PER_BASE = 64

_MARK = b"Z"
_HEADER = struct.Struct(">cQ")


def pack(document: bytes, base: tuple[int, bytes] | None = None) -> bytes:
    """Compress a snapshot, as its difference from `base` if given: a step's id and its whole stored snapshot."""
    step, dictionary = (base[0], _dictionary(base[1])) if base else (0, None)
    return _HEADER.pack(_MARK, step) + ZstdCompressor(dict_data=dictionary, write_checksum=True).compress(document)


def base_of(packed: bytes) -> int | None:
    return (_HEADER.unpack_from(packed)[1] or None) if packed.startswith(_MARK) else None


def unpack(packed: bytes | str, base: bytes | None = None) -> bytes:
    """Decompress a snapshot or standings. Format 1 kept standings as plain text, and snapshots whole in zlib."""
    if isinstance(packed, str):
        return packed.encode()
    if not packed.startswith(_MARK):
        return zlib.decompress(packed)
    # As a stream, so that a damaged frame cannot have a vast buffer set aside for it.
    stream = ZstdDecompressor(dict_data=_dictionary(base) if base else None).decompressobj()
    document = stream.decompress(packed[_HEADER.size :])
    if not stream.eof:
        raise ValueError("the snapshot is cut short")
    return document


@lru_cache(maxsize=4)
def _dictionary(base: bytes) -> ZstdCompressionDict:
    return ZstdCompressionDict(unpack(base), DICT_TYPE_RAWCONTENT)
