"""Making any paper, in the cabinet's language."""

from kiosk.reports.groups import Group, groups_of
from kiosk.reports.labels import Kind, Label
from kiosk.reports.printed import cards, certificates, class_report, parents
from kiosk.reports.printed.document import Document
from kiosk.reports.workbook import workbook
from kiosk.store.erasing import for_export
from kiosk.store.records import Records

_PRINTED = {
    Kind.REPORT: class_report.REPORT,
    Kind.OVERVIEW: class_report.OVERVIEW,
    Kind.PARENTS: parents.PAGES,
    Kind.CERTIFICATES: certificates.CERTIFICATES,
    Kind.CARDS: cards.CARDS,
}


class Papers:
    """Makes papers from one set of records. No deleted boxer is in any of them."""

    def __init__(self, records: Records) -> None:
        self.records = for_export(records)
        self.groups = groups_of(self.records)

    def groups_in(self, label: Label) -> list[Group]:
        return [group for group in self.groups if label.class_id in (None, group.id)]

    def make(self, label: Label) -> bytes:
        """The file that has this label."""
        groups = self.groups_in(label)
        if label.kind is Kind.WORKBOOK:
            return workbook(label, self.records, groups)
        return Document(label, self.records).write(_PRINTED[label.kind], groups)
