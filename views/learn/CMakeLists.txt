gcnscope_add_library(learn_view MOC
    SOURCES
        GoalList.cpp
        LessonPane.cpp
        LessonText.cpp
    LINKS gcnscope::learn gcnscope::pane_view
)
