"""Wikipedia: its pages, and the reader of English leads."""
