gcnscope_add_library(workspace MOC
    SOURCES
        ApplicableSettings.cpp
        Document.cpp
        Drafts.cpp
        Examples.cpp
        FileWatcher.cpp
        History.cpp
        LastWorkspace.cpp
        LifeTracer.cpp
        OtherSelector.cpp
        Packing.cpp
        Recovery.cpp
        Reproduce.cpp
        SavedWorkspace.cpp
        ShortNames.cpp
        SnapshotSaver.cpp
        Unpacking.cpp
        Variant.cpp
        Workspace.cpp
        WorkspaceFile.cpp
        WorkspaceJson.cpp
        WorkspaceVariants.cpp
    LINKS gcnscope::analysis gcnscope::toolchain gcnscope::jobs gcnscope::examples
)
