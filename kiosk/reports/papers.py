"""Making any paper, in the cabinet's language."""

from kiosk.reports.groups import groups_of
from kiosk.reports.labels import Kind, Label
from kiosk.reports.printed import cards, certificates, class_report, parents
from kiosk.reports.printed.document import Document
from kiosk.reports.workbook import workbook
from kiosk.store.records import Records

_PRINTED = {
    Kind.REPORT: class_report.REPORT,
    Kind.OVERVIEW: class_report.OVERVIEW,
    Kind.PARENTS: parents.PAGES,
    Kind.CERTIFICATES: certificates.CERTIFICATES,
    Kind.CARDS: cards.CARDS,
}


def make(label: Label, records: Records) -> bytes:
    """The file that has this label. No deleted boxer is in it."""
    if label.kind is Kind.WORKBOOK:
        return workbook(label, records)
    return Document(label, records).write(_PRINTED[label.kind], groups_of(records, label.class_id))
