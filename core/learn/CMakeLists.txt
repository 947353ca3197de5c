gcnscope_add_library(learn MOC
    SOURCES
        Course.cpp
        CourseCheck.cpp
        Glossary.cpp
        LessonReader.cpp
        PaneTerms.cpp
        Patch.cpp
        Progress.cpp
        Query.cpp
        SceneKeys.cpp
        Tutor.cpp
    LINKS gcnscope::comparison gcnscope::lessons
)
