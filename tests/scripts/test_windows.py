import pytest
from windows import payload


@pytest.fixture
def tesseract(tmp_path):
    """Laid out as conda-forge's."""
    folder = tmp_path / "given"
    for name in ("bin/tesseract.exe", "bin/leptonica.dll", "bin/lstmtraining.exe", "share/tessdata/eng.traineddata"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def test_a_tesseract_without_vietnamese_stops_the_build(tesseract, tmp_path):
    with pytest.raises(SystemExit, match=r"no vie\.traineddata.*--without-ocr"):
        payload.find_tesseract(tmp_path, tesseract)


def test_tesseract_goes_in_with_its_libraries_and_only_vietnamese(tesseract, tmp_path):
    (tesseract / "share/tessdata/vie.traineddata").touch()
    payload.add_tesseract(payload.find_tesseract(tmp_path, tesseract), target := tmp_path / "ours")
    copied = {path.relative_to(target).as_posix() for path in target.rglob("*.*")}
    assert copied == {"tesseract.exe", "leptonica.dll", "tessdata/vie.traineddata"}
