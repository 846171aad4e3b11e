"""The system calls that a confined process may make. Any other fails as if the kernel lacked it.

Landlock decides which paths can be opened. These lists leave out what it does not govern, on some
kernels or on all: sockets, a file's mode, owner and times, other processes, and root's powers.
"""

import errno
import os
from functools import cache
from typing import Any

_GROUPS = (
    # Files that are open, or that Landlock lets it open or remove.
    "read readv pread64 preadv write writev pwrite64 pwritev lseek _llseek close close_range",
    "dup dup2 dup3 fcntl fcntl64 pipe pipe2 eventfd2 memfd_create ftruncate ftruncate64",
    "stat stat64 lstat lstat64 fstat fstat64 fstatat64 newfstatat statx statfs fstatfs",
    "access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd unlink unlinkat",
    # Its own memory, threads and signals.
    "brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier cacheflush",
    "execve exit exit_group arch_prctl prctl set_tls set_tid_address set_robust_list rseq",
    "futex futex_time64 sched_yield sched_getaffinity riscv_flush_icache riscv_hwprobe",
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigpending sigaltstack",
    "rt_sigtimedwait rt_sigtimedwait_time64 signalfd4 restart_syscall capget capset",
    # Waiting, and the time.
    "poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64 epoll_create1 epoll_ctl",
    "epoll_wait epoll_pwait nanosleep clock_nanosleep clock_nanosleep_time64 wait4 waitid",
    "clock_gettime clock_gettime64 clock_getres clock_getres_time64 gettimeofday time times",
    # Facts about itself and the machine.
    "getpid getppid gettid getuid geteuid getgid getegid getuid32 geteuid32 getgid32 getegid32",
    "getresuid getresgid getpgrp getrlimit ugetrlimit getrusage getrandom sysinfo uname",
)
# A compiler starts other programs, and a linker marks its output as executable.
_FOR_BUILDS = (
    "fork vfork clone clone3 setpgid kill tgkill chdir fchdir mkdir mkdirat rmdir umask",
    "rename renameat renameat2 chmod fchmod fchmodat fallocate flock sendfile copy_file_range",
)
_CLONE_THREAD = 0x10000


@cache
def system_call_filter(*, builds: bool) -> Any:
    """Raises RuntimeError without libseccomp."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))
    # Older kernels would otherwise turn off speculative loads, which changes timings.
    rules.set_attr(seccomp.Attr.CTL_SSB, 1)

    def allow(name: str, argument: int | None = None, mask: int = 0, value: int = 0) -> None:
        checks = [] if argument is None else [seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)]
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(seccomp.ALLOW, name, *checks)

    for name in " ".join(_GROUPS + _FOR_BUILDS if builds else _GROUPS).split():
        allow(name)
    if not builds:
        allow("clone", 0, _CLONE_THREAD, _CLONE_THREAD)
    # Before Linux 6.2, Landlock stops O_TRUNC only where the file is opened for writing.
    for name, flags in (("open", 1), ("openat", 2)):
        allow(name, flags, os.O_TRUNC, 0)
        allow(name, flags, os.O_ACCMODE, os.O_WRONLY)
        allow(name, flags, os.O_ACCMODE, os.O_RDWR)
    # Process 0 is the caller.
    for name, process in (("prlimit64", 0), ("sched_setaffinity", 0), ("perf_event_open", 1)):
        allow(name, process, 0xFFFFFFFF, 0)
    return rules


def restrict_system_calls(*, builds: bool) -> None:
    """For good, so only in a child. A program that runs measured code may signal itself alone."""
    import pyseccomp as seccomp

    rules = system_call_filter(builds=builds)
    for name in () if builds else ("kill", "tgkill"):
        rules.add_rule(seccomp.ALLOW, name, seccomp.Arg(0, seccomp.EQ, os.getpid()))
    rules.load()
