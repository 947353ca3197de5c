set(header_set llvm)

add_subdirectory(inspection)
add_subdirectory(mc)
add_subdirectory(reference)

gcnscope_add_library(backend
    SOURCES
        BackEnd.cpp
        CodeGenerator.cpp
        CompiledCode.cpp
        CompiledResources.cpp
        DiagnosticRelay.cpp
        InstructionClasses.cpp
        IrListing.cpp
        IsaListing.cpp
        ListingBuilder.cpp
        MachineCode.cpp
        McListing.cpp
        MirHistory.cpp
        MirListing.cpp
        Observer.cpp
        OriginTags.cpp
        PhysicalRegisters.cpp
        PrintedFunction.cpp
        ProbingPassManager.cpp
        Processors.cpp
        RegisterSetups.cpp
        R600Output.cpp
        ResourceReport.cpp
    LINKS gcnscope::model
    PRIVATE_LINKS gcnscope::analysis gcnscope::mc gcnscope::hardware gcnscope::llvm
)
