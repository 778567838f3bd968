"""What a yearbook says of a season. All of it is worked out from the public view, under any rule set."""
