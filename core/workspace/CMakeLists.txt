gcnscope_add_library(workspace MOC
    SOURCES
        ApplicableSettings.cpp
        Document.cpp
        Drafts.cpp
        Examples.cpp
        FileWatcher.cpp
        History.cpp
        LifeTracer.cpp
        OtherSelector.cpp
        Recovery.cpp
        Reproduce.cpp
        ShortNames.cpp
        SnapshotSaver.cpp
        Variant.cpp
        Workspace.cpp
        WorkspaceVariants.cpp
    LINKS gcnscope::analysis gcnscope::toolchain gcnscope::jobs gcnscope::examples
)
