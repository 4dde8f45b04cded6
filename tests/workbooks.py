"""Workbooks to read."""

import io

import openpyxl


def workbook(hidden=(), **sheets):
    """The bytes of an .xlsx file. A sheet is a list of rows, or its cells by address."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        if isinstance(cells, dict):
            for address, value in cells.items():
                sheet[address] = value
        else:
            for row in cells:
                sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
