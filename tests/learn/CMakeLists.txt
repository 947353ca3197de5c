set(header_set widgets)

gcnscope_add_test(tst_learn LINKS gcnscope::window_driver)
target_sources(tst_learn PRIVATE CourseTest.cpp LessonPaneTest.cpp)
add_dependencies(tst_learn gcnscope-cli)
