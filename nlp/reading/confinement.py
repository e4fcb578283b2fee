"""Has the operating system cap a reading process's memory, and end it and its own children with the parent.

The kernel must do it: a parser that hangs in native code runs no watchdog, and a killed parent cleans nothing up.
"""

import os
import subprocess
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    import uuid
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenJobObjectW.restype = wintypes.HANDLE
    _EXTENDED_LIMIT_INFORMATION = 9
    _LIMIT_PROCESS_MEMORY, _DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x100, 0x400, 0x2000
    _ASSIGN_PROCESS = 1
    _THIS_PROCESS = wintypes.HANDLE(-1)

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("active_processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    class Confinement:
        """A job object whose only handle is the parent's."""

        def __init__(self, memory_bytes: int) -> None:
            self._name = f"vanthu-{uuid.uuid4()}"
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, self._name))
            flags = _LIMIT_PROCESS_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_JOB_CLOSE
            caps = _JobLimits(flags=flags, process_memory=memory_bytes)
            _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(caps), ctypes.sizeof(caps)
            )

        def start(self, command: list[str], environment: dict[str, str]) -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                [*command, self._name],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )

        def end(self, process: subprocess.Popen[bytes]) -> None:
            _kernel.CloseHandle(self._job)
            with suppress(OSError):
                process.kill()  # it may not have joined the job yet

    def enter(arguments: list[str]) -> None:
        """The child joins by name, as in a virtual environment the parent knows only its launcher."""
        job = wintypes.HANDLE(_kernel.OpenJobObjectW(_ASSIGN_PROCESS, False, arguments[0]))
        _kernel.AssignProcessToJobObject(job, _THIS_PROCESS)
        _kernel.CloseHandle(job)

else:
    import fcntl
    import resource
    import signal

    class Confinement:
        """A process group, and a pipe whose only writing end is the parent's."""

        def __init__(self, memory_bytes: int) -> None:
            self._memory_bytes = memory_bytes
            self._child_end, self._lifeline = os.pipe()

        def start(self, command: list[str], environment: dict[str, str]) -> subprocess.Popen[bytes]:
            try:
                return subprocess.Popen(
                    [*command, str(self._memory_bytes), str(self._child_end)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=environment,
                    pass_fds=[self._child_end],
                    start_new_session=True,
                )
            finally:
                os.close(self._child_end)

        def end(self, process: subprocess.Popen[bytes]) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(self._lifeline)

    def enter(arguments: list[str]) -> None:
        memory_bytes, lifeline = map(int, arguments)
        with suppress(ValueError):  # a lower cap is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would hold the document
        # When the parent's end closes, Linux sends SIGIO to the whole group, which ends it.
        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
        with suppress(BlockingIOError):
            os.read(lifeline, 1)
            sys.exit()  # the parent died while this process was starting
