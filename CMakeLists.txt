cmake_minimum_required(VERSION 3.25)
# LLVM's CMake package probes for its dependencies with the C compiler.
project(gcnscope VERSION 0.1.0 LANGUAGES C CXX)

option(GCNSCOPE_WERROR "Treat compiler warnings as errors" $ENV{GCNSCOPE_WERROR})
option(GCNSCOPE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

include(GNUInstallDirs)
# The programs are installed together here, since they look for the worker beside themselves.
set(private_folder ${CMAKE_INSTALL_LIBEXECDIR}/gcnscope)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Test LinguistTools)
find_package(CLI11 REQUIRED)
include(GcnscopeTargets)
include(GcnscopeHighlighting)
include(GcnscopeLlvm)
include(GcnscopePrecompiled)
include(CTest)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
