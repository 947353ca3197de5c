gcnscope_add_library(source_view MOC
    SOURCES
        LinkedFilePane.cpp
        ReadOnlyText.cpp
        SourceEditor.cpp
        SourceEditorInput.cpp
        SourceEditorPainting.cpp
        SourceHighlighter.cpp
        SourcePane.cpp
        TextPane.cpp
        TextPlaces.cpp
    LINKS gcnscope::code_view gcnscope::gutter_view
)
