"""Reading and writing the stories of battles, and the yearbook that gathers them."""
