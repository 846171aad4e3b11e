"""Many implementations on many platforms: sharing the work, retrying and resuming."""
