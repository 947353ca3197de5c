set(header_set llvm)

gcnscope_add_library(frontend
    SOURCES
        Bitcode.cpp
        ClangCompiler.cpp
        CompiledInput.cpp
        DeviceLibraries.cpp
        FatBinary.cpp
        FrontEnd.cpp
        IrReader.cpp
        LibraryExcerpt.cpp
        LineTable.cpp
        MirInput.cpp
        ModuleChecks.cpp
        ModuleContents.cpp
        PrecompiledHeaders.cpp
        ResumePoint.cpp
        Retargeting.cpp
    LINKS gcnscope::model
    PRIVATE_LINKS gcnscope::analysis gcnscope::toolchain gcnscope::mc gcnscope::clang
)
