<?xml version="1.0" encoding="UTF-8"?>
<!-- OpenCL C is in the shared database already. The German and Chinese entries are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gcnscope-workspace">
    <comment>gcnscope workspace</comment>
    <comment xml:lang="de">gcnscope-Arbeitsbereich</comment>
    <comment xml:lang="zh_CN">gcnscope 工作区</comment>
    <sub-class-of type="application/json"/>
    <icon name="gcnscope"/>
    <glob pattern="*.gcnscope"/>
  </mime-type>
  <mime-type type="text/x-hip-src">
    <comment>HIP source code</comment>
    <comment xml:lang="de">HIP-Quelltext</comment>
    <comment xml:lang="zh_CN">HIP 源代码</comment>
    <sub-class-of type="text/x-c++src"/>
    <glob pattern="*.hip"/>
  </mime-type>
  <mime-type type="text/x-llvm-ir">
    <comment>LLVM IR</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ll"/>
    <glob pattern="*.llir"/>
  </mime-type>
  <mime-type type="text/x-llvm-mir">
    <comment>LLVM MIR</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mir"/>
  </mime-type>
  <mime-type type="text/x-amdgpu-assembly">
    <comment>AMD GPU assembly</comment>
    <comment xml:lang="de">AMD-GPU-Assemblertext</comment>
    <comment xml:lang="zh_CN">AMD GPU 汇编代码</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.amdgcn"/>
  </mime-type>
  <mime-type type="application/x-llvm-bitcode">
    <comment>LLVM bitcode</comment>
    <comment xml:lang="de">LLVM-Bitcode</comment>
    <comment xml:lang="zh_CN">LLVM 位码</comment>
    <magic><match type="string" offset="0" value="BC\xc0\xde"/></magic>
    <glob pattern="*.bc"/>
  </mime-type>
  <mime-type type="application/x-amdgpu-code-object">
    <comment>AMD GPU code object</comment>
    <comment xml:lang="de">AMD-GPU-Codeobjekt</comment>
    <comment xml:lang="zh_CN">AMD GPU 代码对象</comment>
    <!-- An ELF file whose machine is EM_AMDGPU. -->
    <magic priority="60">
      <match type="string" offset="0" value="\177ELF"><match type="little16" offset="18" value="224"/></match>
    </magic>
    <glob pattern="*.hsaco"/>
  </mime-type>
</mime-info>
