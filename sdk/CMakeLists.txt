set(lwc_ascon_switches LWC_ASCON_SMALL LWC_ASCON_FAST LWC_ASCON_PORTABLE)

# ESP-IDF first reads this file as a script, which may not call project().
if(ESP_PLATFORM)
  idf_component_register(SRC_DIRS src INCLUDE_DIRS include)
  foreach(switch ${lwc_ascon_switches})
    if(CONFIG_${switch})
      target_compile_definitions(${COMPONENT_LIB} PUBLIC ${switch})
    endif()
  endforeach()
  return()
endif()

cmake_minimum_required(VERSION 3.13)
project(lwc_ascon VERSION 2.0.0 LANGUAGES C)

option(LWC_ASCON_SMALL "Use the smallest kernel" OFF)
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
set(wants_speed OFF)
if(BUILD_SHARED_LIBS AND can_share AND NOT LWC_ASCON_SMALL)
  set(wants_speed ON)
endif()
option(LWC_ASCON_FAST "Use the kernel with unrolled rounds" ${wants_speed})
option(LWC_ASCON_PORTABLE "Use C even where there is assembly" OFF)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" built_alone)
option(LWC_ASCON_INSTALL "Install the library, its headers and its CMake package" ${built_alone})

# Within another project, the optimization is that project's choice.
if(built_alone AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES
   AND NOT CMAKE_C_FLAGS MATCHES "(^| )[-/]O")
  if((CMAKE_CROSSCOMPILING AND NOT wants_speed) OR LWC_ASCON_SMALL)
    set(CMAKE_BUILD_TYPE MinSizeRel)
  else()
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()

set(switch_flags "")
file(GLOB c_sources src/*.c)
add_library(lwc_ascon ${c_sources})
add_library(lwc::ascon ALIAS lwc_ascon)
target_include_directories(lwc_ascon PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(lwc_ascon PRIVATE c_std_99)
foreach(switch ${lwc_ascon_switches})
  if(${switch})
    target_compile_definitions(lwc_ascon PUBLIC ${switch})
    string(APPEND switch_flags " -D${switch}")
  endif()
endforeach()

# Zephyr keeps the CPU's flags on this target, and not in CMAKE_C_FLAGS.
if(TARGET zephyr_interface)
  target_link_libraries(lwc_ascon PRIVATE zephyr_interface)
endif()

get_target_property(kind lwc_ascon TYPE)
if(kind STREQUAL SHARED_LIBRARY)
  set_target_properties(lwc_ascon PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(NOT APPLE AND NOT WIN32)
    # A lazily bound call would save the registers, and so secrets, below the wiped stack.
    target_link_options(lwc_ascon PRIVATE
      "LINKER:--version-script=${PROJECT_SOURCE_DIR}/lwc_ascon.map" LINKER:-Bsymbolic,-z,now)
  endif()
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND NOT APPLE)
  # Built as C, so that the assembly sees the same -march without CMAKE_ASM_FLAGS.
  file(GLOB assembly_sources src/*.S)
  target_sources(lwc_ascon PRIVATE ${assembly_sources})
  set_source_files_properties(${assembly_sources} PROPERTIES
    LANGUAGE C COMPILE_OPTIONS "-x;assembler-with-cpp")
  target_compile_options(lwc_ascon PRIVATE -ffunction-sections -fdata-sections)
endif()

if(LWC_ASCON_INSTALL)
  include(CMakePackageConfigHelpers)
  set(version_file ${PROJECT_BINARY_DIR}/lwc_ascon-config-version.cmake)
  write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
  set_target_properties(lwc_ascon PROPERTIES EXPORT_NAME ascon)
  install(TARGETS lwc_ascon EXPORT lwc_ascon
    ARCHIVE DESTINATION lib LIBRARY DESTINATION lib RUNTIME DESTINATION bin)
  install(DIRECTORY include/ DESTINATION include)
  install(EXPORT lwc_ascon NAMESPACE lwc:: FILE lwc_ascon-config.cmake
    DESTINATION lib/cmake/lwc_ascon)
  install(FILES ${version_file} DESTINATION lib/cmake/lwc_ascon)
  configure_file(lwc_ascon.pc.in lwc_ascon.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/lwc_ascon.pc DESTINATION lib/pkgconfig)
endif()
