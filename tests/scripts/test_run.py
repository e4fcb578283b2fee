import subprocess
import tomllib
import venv

import pytest

import run


@pytest.mark.parametrize(
    ("version", "platform", "found"),
    [((3, 10), "linux-x86_64", "3.10."), ((3, 15), "win-amd64", "3.15."), ((3, 12), "win32", "3.12 bản 32 bit.")],
)
def test_a_python_without_wheels_is_named(version, platform, found):
    assert run.unfit_python(version, platform).endswith(f"Python {found}")


def test_the_pythons_that_will_do_are_those_of_the_package():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == f">=3.{run.OLDEST[1]},<3.{run.NEWEST[1] + 1}"
    assert run.unfit_python(run.OLDEST, "linux-x86_64") is run.unfit_python(run.NEWEST, "win-amd64") is None


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("Retrying after NewConnectionError(...)\nERROR: No matching distribution found for lxml", "kết nối mạng"),
        ("ERROR: No matching distribution found for torch==2.13.0", "không có bản dùng được"),
        ("OSError: [Errno 28] No space left on device", "đã đầy"),
        ("OSError: [Errno 2]\nHINT: ... does not have Windows Long Path support enabled", "quá dài"),
        ("error: metadata-generation-failed", "thông báo của pip"),
    ],
)
def test_a_failed_install_gets_its_own_cause(printed, cause):
    assert cause in run.cause_of(printed)


def test_a_checkout_with_a_vietnamese_name_is_found_by_an_ascii_path(tmp_path):
    checkout = tmp_path / "Văn Thư của Ánh"
    environment = checkout / ".venv"
    venv.create(environment)
    (checkout / "ours.py").touch()
    link = next(environment.rglob("site-packages")) / "_editable_impl_vanthu.pth"
    link.write_text(str(checkout), encoding="utf-8")
    run.name_checkout_in_ascii(environment, checkout)
    assert link.read_bytes().isascii()
    subprocess.run([environment / run.PROGRAMS.name / "python", "-c", "import ours"], check=True)
