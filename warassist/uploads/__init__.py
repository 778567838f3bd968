"""What every reader of a user's file needs: bounded reads, text from bytes, zips, and spreadsheets as rows."""

from warassist.uploads.archives import ZIP, check_xml, unzipped
from warassist.uploads.files import decoded, read_saved, visible
from warassist.uploads.rows import Row
from warassist.uploads.sheets import read_sheets

__all__ = ["ZIP", "Row", "check_xml", "decoded", "read_saved", "read_sheets", "unzipped", "visible"]
