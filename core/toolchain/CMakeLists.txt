gcnscope_add_library(toolchain
    SOURCES
        ClangCommand.cpp
        CompilationDatabase.cpp
        Flags.cpp
        Toolchain.cpp
        Untrusted.cpp
    LINKS gcnscope::analysis
)
