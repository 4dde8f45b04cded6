"""The rules of Celebrity, as a fold over events."""
