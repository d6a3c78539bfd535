"""Games in progress, the library and Tales, with their storage. It knows no web framework."""
