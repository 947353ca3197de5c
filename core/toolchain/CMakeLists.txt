gcnscope_add_library(toolchain
    SOURCES
        ClangCommand.cpp
        CompilationDatabase.cpp
        CompilerCommands.cpp
        Flags.cpp
        Toolchain.cpp
        Untrusted.cpp
    LINKS gcnscope::analysis
)
