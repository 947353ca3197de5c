# The settings that every library, program and test shares.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this, ccache passes over whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_ctime,include_file_mtime
        ${CCACHE_PROGRAM})
endif()

add_library(gcnscope_defaults INTERFACE)
target_include_directories(gcnscope_defaults INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(gcnscope_defaults INTERFACE GCNSCOPE_VERSION="${PROJECT_VERSION}")
target_compile_options(gcnscope_defaults INTERFACE -Wall -Wextra $<$<BOOL:${GCNSCOPE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # clang blames callers of std::stable_sort for a deprecated call within libstdc++ 12.
    target_compile_options(gcnscope_defaults INTERFACE -Wno-deprecated-declarations)
endif()
# Libraries and programs alike, so that they can share precompiled headers.
target_compile_options(gcnscope_defaults INTERFACE -fPIC)
target_link_libraries(gcnscope_defaults INTERFACE Qt6::Core)
if(GCNSCOPE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=undefined)
    target_compile_options(gcnscope_defaults INTERFACE ${sanitizers}
        $<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-ignorelist.txt>)
    target_link_options(gcnscope_defaults INTERFACE ${sanitizers})
endif()

# gcnscope_add_library(NAME [MOC] SOURCES ... [LINKS ...] [PRIVATE_LINKS ...]) makes gcnscope::NAME.
function(gcnscope_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "SOURCES;LINKS;PRIVATE_LINKS")
    add_library(gcnscope_${name} STATIC ${arg_SOURCES})
    add_library(gcnscope::${name} ALIAS gcnscope_${name})
    set_target_properties(gcnscope_${name} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(gcnscope_${name} PUBLIC gcnscope_defaults ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    gcnscope_use_header_set(gcnscope_${name})
endfunction()

# gcnscope_add_program(NAME SOURCES ... LINKS ...)
function(gcnscope_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE gcnscope_defaults ${arg_LINKS})
    gcnscope_use_header_set(${name})
endfunction()

# gcnscope_add_test(NAME [LABEL label] LINKS ...) builds NAME.cpp as a Qt Test that runs headless.
# Tests sit beside the programs in bin/, where they find the worker as the programs do.
function(gcnscope_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "LINKS")
    gcnscope_add_program(${name} SOURCES ${name}.cpp LINKS Qt6::Test ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES
        LABELS "${arg_LABEL}"
        TIMEOUT 3600
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=3600000")
endfunction()
