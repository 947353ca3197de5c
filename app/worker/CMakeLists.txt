gcnscope_add_program(gcnscope-worker
    SOURCES
        CrashLog.cpp
        ForkServer.cpp
        JobProcess.cpp
        Pipes.cpp
        main.cpp
    LINKS gcnscope::backend gcnscope::backend_reference gcnscope::frontend gcnscope::inspection gcnscope::language gcnscope::protocol gcnscope::llvm
)
