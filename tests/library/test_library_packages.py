"""The firmware library as a package of CMake, pkg-config, ESP-IDF, Zephyr and Arduino."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from codegen.families.ascon.permutation import permute
from lwcbench.exports import sdk

APP = """
cmake_minimum_required(VERSION 3.20)
project(app C)
find_package(lwc_ascon 2.0 REQUIRED)
add_executable(app main.c)
target_link_libraries(app lwc::ascon)
"""
MAIN = """
#include <inttypes.h>
#include <lwc_ascon.h>
#include <stdio.h>
int main(void) {
  uint64_t state[5] = {0};
  if (lwc_ascon_permute(state, 12)) return 1;
  printf("%s %" PRIu64, LWC_ASCON_KERNEL, state[0]);
}
"""
SEAL_HERE = """
#include <lwc_ascon.h>
#include <stdio.h>
int main(void) {
  uint8_t key[16] = {1}, nonce[16] = {NONCE}, out[48];
  uint8_t message[] = "a packet of more than one block";
  if (lwc_asconaead128_encrypt(out, message, sizeof message, NULL, 0, nonce, key)) return 1;
  for (int i = 0; i < 48; i++) printf("%02X", out[i]);
}
"""
# ESP-IDF's first pass is a script, in which its macro notes the arguments and returns.
IDF_FIRST_PASS = """
set(ESP_PLATFORM 1)
macro(idf_component_register)
  message("${ARGN}")
  return()
endmacro()
include(lwc_ascon/CMakeLists.txt)
"""
# Stand-ins for those of Zephyr's extensions.cmake.
ZEPHYR_FUNCTIONS = """
cmake_minimum_required(VERSION 3.20)
function(zephyr_library_named)
endfunction()
function(zephyr_library_sources)
  message("${ARGN}")
endfunction()
function(zephyr_include_directories)
  message("${ARGN}")
endfunction()
function(zephyr_compile_definitions_ifdef toggle)
  if(${${toggle}})
    message("${ARGN}")
  endif()
endfunction()
include(lwc_ascon/zephyr/CMakeLists.txt)
"""


@pytest.fixture
def project(tmp_path):
    sdk.export(tmp_path / "lwc_ascon")
    return tmp_path


def run(command, folder):
    output = subprocess.check_output(command.split(), cwd=folder, stderr=subprocess.STDOUT)
    return output.decode()


@pytest.mark.full
def test_it_installs_and_find_package_finds_it(project):
    (project / "CMakeLists.txt").write_text(APP)
    (project / "main.c").write_text(MAIN)
    run("cmake -S lwc_ascon -B library -DLWC_ASCON_SMALL=ON", project)
    run("cmake --build library", project)
    run("cmake --install library --prefix installed", project)
    shutil.rmtree(project / "lwc_ascon")
    run(f"cmake -B build -DCMAKE_PREFIX_PATH={project}/installed", project)
    run("cmake --build build", project)
    assert run("build/app", project) == f"opt32_compact {permute([0] * 5)[0]}"


def test_esp_idf_can_read_it_as_a_script(project):
    (project / "first_pass.cmake").write_text(IDF_FIRST_PASS)
    assert run("cmake -P first_pass.cmake", project) == "SRC_DIRS;src;INCLUDE_DIRS;include\n"


def test_src_alone_builds(project):
    shutil.copytree(project / "lwc_ascon/src", project / "alone/src")
    sources = " ".join(f"src/{path.name}" for path in project.glob("alone/src/*.[cS]"))
    assert run(f"gcc -fsyntax-only {sources} src/lwc_ascon.h", project / "alone") == ""
    manifest = json.loads((project / "lwc_ascon/library.json").read_text())
    assert (
        f"version={manifest['version']}\n" in (project / "lwc_ascon/library.properties").read_text()
    )


@pytest.mark.full
def test_the_arduino_example_runs_on_an_emulated_uno(project):
    """Where an int has 16 bits."""
    (project / "build").mkdir()
    run(
        "arduino-builder -hardware /usr/share/arduino/hardware "
        "-hardware /usr/share/arduino-builder "
        f"-tools /usr/bin -libraries {project} -fqbn arduino:avr:uno -build-path {project}/build "
        "-prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=9 "  # which Debian's core lacks
        "lwc_ascon/examples/Seal/Seal.ino",
        project,
    )
    command = "qemu-system-avr -machine uno -display none -serial stdio -bios build/Seal.ino.elf"
    with subprocess.Popen(
        ["timeout", "60", *command.split()],
        cwd=project,
        stdout=subprocess.PIPE,
        stdin=subprocess.DEVNULL,
    ) as uno:
        nonce, sealed, opened, next_nonce = (uno.stdout.readline().strip() for _ in range(4))
        uno.terminate()
    assert "lwc_ascon_rounds" in run("avr-nm build/Seal.ino.elf", project)
    assert opened == b"a packet of more than one block"
    assert nonce != next_nonce
    (project / "main.c").write_text(
        SEAL_HERE.replace("NONCE", str(list(bytes.fromhex(nonce.decode())))[1:-1])
    )
    sources = " ".join(map(str, project.glob("lwc_ascon/src/*.c")))
    run(f"gcc -Ilwc_ascon/include main.c {sources}", project)
    assert sealed.decode() == run("./a.out", project)


def test_the_shared_library_exports_the_public_names_alone(installed):
    declared = re.findall(
        r"(?:int|void) (lwc_\w+)\(", (installed / "include/lwc_ascon.h").read_text()
    )
    exported = run("nm -D --defined-only -j lib/liblwc_ascon.so", installed).split()
    assert sorted(exported) == sorted(["LWC_ASCON_2", *(f"{n}@@LWC_ASCON_2" for n in declared)])
    assert "[liblwc_ascon.so.2]" in run("readelf -d lib/liblwc_ascon.so", installed)


def test_pkg_config_finds_the_shared_library(installed, tmp_path):
    shutil.copytree(installed, tmp_path / "moved")
    (tmp_path / "main.c").write_text(MAIN)
    flags = run("pkg-config --cflags --libs moved/lib/pkgconfig/lwc_ascon.pc", tmp_path)
    assert "-DLWC_ASCON_FAST" in flags
    run(f"gcc main.c {flags} -Wl,-rpath,moved/lib", tmp_path)
    assert run("./a.out", tmp_path).endswith(f" {permute([0] * 5)[0]}")


def test_the_zephyr_module_names_every_source_and_passes_the_switch(project):
    (project / "module.cmake").write_text(ZEPHYR_FUNCTIONS)
    assert run("cmake -P module.cmake", project) == ""
    said = run("cmake -DCONFIG_LWC_ASCON=y -DCONFIG_LWC_ASCON_FAST=y -P module.cmake", project)
    sources, include, switch = said.splitlines()
    found = {Path(each).resolve() for each in sources.split(";")}
    assert found == set(project.glob("lwc_ascon/src/*.[cS]"))
    assert (Path(include).resolve(), switch) == (project / "lwc_ascon/include", "LWC_ASCON_FAST")
