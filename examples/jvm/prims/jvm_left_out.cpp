// The JVM_* functions for what this VM leaves out. The JDK's libraries do not load unless every one of them
// is there.

#include "prims/jni.hpp"

namespace jvm {

// ---- The JDK asks whether the VM has a feature, and then does without it ----

// Class data sharing (CDS) keeps classes and objects from an earlier run in an archive.
JVM_ENTRY bool JVM_IsSharingEnabled() { return false; }
JVM_ENTRY bool JVM_IsCDSDumpingEnabled() { return false; }
JVM_ENTRY bool JVM_IsDumpingClassList() { return false; }
JVM_ENTRY int32_t JVM_GetCDSConfigStatus() { return 0; }
JVM_ENTRY int64_t JVM_GetRandomSeedForDumping() { return 0; }
JVM_ENTRY bool JVM_NeedsClassInitBarrierForCDS() { return false; }
JVM_ENTRY void JVM_InitializeFromArchive() {}
JVM_ENTRY bool JVM_AOTEndRecording() { return false; }  // No recording for such an archive is under way.

// The foreign linker calls C functions without JNI.
JVM_ENTRY bool JVM_IsForeignLinkerSupported() { return false; }

// ---- The JDK tells the VM of something that only a compiler, a debugger or a recorder would act on ----

JVM_ENTRY void JVM_BeforeHalt() {}
JVM_ENTRY void JVM_EnsureMaterializedForStackWalk_func() {}
JVM_ENTRY void JVM_ReportFinalizationComplete() {}
JVM_ENTRY void JVM_VirtualThreadDisableSuspend() {}
JVM_ENTRY void JVM_VirtualThreadEnd() {}
JVM_ENTRY void JVM_VirtualThreadHideFrames() {}
JVM_ENTRY void JVM_VirtualThreadMount() {}
JVM_ENTRY void JVM_VirtualThreadPinnedEvent() {}
JVM_ENTRY void JVM_VirtualThreadStart() {}
JVM_ENTRY void JVM_VirtualThreadUnmount() {}

// The methods of Continuation are among the VM's own, which are bound as their class is loaded.
JVM_ENTRY void JVM_RegisterContinuationMethods() {}

// ---- The rest throw. Only a program's own request leads to one of them. ----

#define JVM_NOT_IMPLEMENTED(name)                                                                          \
  JVM_ENTRY void* name() {                                                                                 \
    return in_vm(                                                                                          \
        []() -> void* { fail("UnsupportedOperationException", #name " is not implemented by this VM"); }); \
  }

// Class data sharing.
JVM_NOT_IMPLEMENTED(JVM_DefineArchivedModules)
JVM_NOT_IMPLEMENTED(JVM_DumpClassListToFile)
JVM_NOT_IMPLEMENTED(JVM_DumpDynamicArchive)
JVM_NOT_IMPLEMENTED(JVM_LogLambdaFormInvoker)
JVM_NOT_IMPLEMENTED(JVM_LookupLambdaProxyClassFromArchive)
JVM_NOT_IMPLEMENTED(JVM_RegisterLambdaProxyClassForArchiving)

// Thread.stop, suspend and resume, which JDK 20 has dropped.
JVM_NOT_IMPLEMENTED(JVM_ResumeThread)
JVM_NOT_IMPLEMENTED(JVM_StopThread)
JVM_NOT_IMPLEMENTED(JVM_SuspendThread)

// The parts of a constant pool that annotations do not need.
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetClassAtIfLoaded)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetClassRefIndexAt)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetFieldAt)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetFieldAtIfLoaded)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetMemberRefInfoAt)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetMethodAt)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetMethodAtIfLoaded)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetNameAndTypeRefIndexAt)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetNameAndTypeRefInfoAt)
JVM_NOT_IMPLEMENTED(JVM_ConstantPoolGetTagAt)

// Tools and agents.
JVM_NOT_IMPLEMENTED(JVM_CreateThreadSnapshot)
JVM_NOT_IMPLEMENTED(JVM_InitAgentProperties)
JVM_NOT_IMPLEMENTED(JVM_PrintWarningAtDynamicAgentLoad)

}  // namespace jvm
