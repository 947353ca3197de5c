# gcnscope_add_resources(NAME [PREFIX prefix] [BASE folder] FILES ...) makes gcnscope::NAME. Programs that link it,
# however indirectly, hold each file as ":/<prefix>/<path>".
function(gcnscope_add_resources name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX;BASE" "FILES")
    # Qt puts a static library's resources into objects of their own, so it needs some other source.
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    gcnscope_add_library(${name} SOURCES ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    qt_add_resources(gcnscope_${name} ${name} PREFIX /${arg_PREFIX} BASE "${arg_BASE}" FILES ${arg_FILES})
endfunction()

gcnscope_add_resources(hardware FILES hardware/architecture.json hardware/gpus.json)
gcnscope_add_resources(examples
    FILES
        examples/blend.cl
        examples/saxpy.cl
        examples/softmax.cl
        examples/mandelbrot.cl
        examples/reduce.cl
        examples/histogram.cl
        examples/transpose.cl
        examples/sobel.cl
        examples/nbody.cl
        examples/matmul_tiled.cl
        examples/matmul_spilling.cl
        examples/divide.ll
)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*.md)
gcnscope_add_resources(lessons FILES ${lessons})
gcnscope_add_resources(probes
    FILES
        probes/agprs.ll
        probes/byte_store.ll
        probes/constant_bus.ll
        probes/gds.ll
        probes/gds_atomic.ll
        probes/indexing.ll
        probes/lds.ll
        probes/mad_f16.ll
        probes/nsa.ll
        probes/preload.ll
        probes/sgprs.ll
        probes/upper_add.ll
        probes/upper_fma.ll
        probes/vgprs.ll
        probes/wave.ll
)
gcnscope_add_resources(syntax PREFIX highlighting
    FILES
        syntax/ir.xml
        syntax/isa.xml
        syntax/kernel.xml
        syntax/mir.xml
        syntax/python.xml
        themes/dark.theme
        themes/light.theme
)
gcnscope_add_resources(report_page FILES report/highlight.js report/listing.js report/report.css report/report.js)
gcnscope_add_resources(icons FILES icons/gcnscope.svg)
