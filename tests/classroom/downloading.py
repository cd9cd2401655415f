"""Downloads as the schools' systems make them."""

import io
import zipfile

from chickenfoot_widgets.lessons.handin import hand_in_bytes
from tests.quiz import work_of


def handed(name, lesson=99, pupil=None, **answers):
    journal = work_of(name, lesson, **answers).journal
    journal.pupil = pupil or journal.pupil
    return hand_in_bytes(journal)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
