cmake_minimum_required(VERSION 3.13)
project(lwc_ascon C)

option(LWC_ASCON_SMALL "Use the smallest kernel" OFF)
option(LWC_ASCON_FAST "Use the kernel with unrolled rounds" OFF)
option(LWC_ASCON_PORTABLE "Use C even where there is assembly" OFF)

file(GLOB c_sources src/*.c)
add_library(lwc_ascon STATIC ${c_sources})
add_library(lwc::ascon ALIAS lwc_ascon)
target_include_directories(lwc_ascon PUBLIC include)
target_compile_features(lwc_ascon PRIVATE c_std_99)
foreach(choice LWC_ASCON_SMALL LWC_ASCON_FAST LWC_ASCON_PORTABLE)
  if(${choice})
    target_compile_definitions(lwc_ascon PUBLIC ${choice})
  endif()
endforeach()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND NOT APPLE)
  # Built as C, so that the assembly sees the same -march without CMAKE_ASM_FLAGS.
  file(GLOB assembly_sources src/*.S)
  target_sources(lwc_ascon PRIVATE ${assembly_sources})
  set_source_files_properties(${assembly_sources} PROPERTIES
    LANGUAGE C COMPILE_OPTIONS "-x;assembler-with-cpp")
  target_compile_options(lwc_ascon PRIVATE -ffunction-sections -fdata-sections)
  target_link_options(lwc_ascon INTERFACE LINKER:--gc-sections)
endif()
