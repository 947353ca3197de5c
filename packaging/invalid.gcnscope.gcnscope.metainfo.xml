<?xml version="1.0" encoding="UTF-8"?>
<!-- The id is under a reserved domain, since the project has none. The German and Chinese entries are model-translated. -->
<component type="desktop-application">
  <id>invalid.gcnscope.gcnscope</id>
  <name>gcnscope</name>
  <summary>See what AMD's GPU compiler does to a kernel, and why</summary>
  <summary xml:lang="de">Sehen, was der GPU-Compiler von AMD mit einem Kernel macht, und warum</summary>
  <summary xml:lang="zh_CN">查看 AMD 的 GPU 编译器如何处理内核及其原因</summary>
  <developer_name>The gcnscope developers</developer_name>
  <description>
    <p>
      gcnscope wraps LLVM's AMDGPU code generator. It puts a kernel's source, IR, MIR, final ISA, register pressure
      and occupancy side by side, linked line by line, for GPUs from Evergreen to RDNA and CDNA. It needs no GPU.
    </p>
    <ul>
      <li>Opens OpenCL C, HIP, LLVM IR, MIR, assembly and code objects</li>
      <li>Follows an instruction through the compiler's passes</li>
      <li>Explains spills, waits and occupancy</li>
      <li>Compares GPUs and settings</li>
      <li>Teaches the architecture in lessons whose exercises the compiler checks</li>
    </ul>
  </description>
  <launchable type="desktop-id">gcnscope.desktop</launchable>
  <provides>
    <binary>gcnscope</binary>
    <binary>gcnscope-cli</binary>
    <mediatype>application/x-gcnscope-workspace</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
