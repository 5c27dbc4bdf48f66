// Written by scripts/oracle/generate_catalog.py from what the JDKs answer. Do not edit.
constexpr Updates U[] = {
{25000},
{24000},
{25000, 27000},
{27000},
{26000},
{9000, 11008},
{11008, 17000},
{11008},
{8282, 9000, 11008},
{9000},
{8265, 9000, 11008},
{22000},
{8000, 9000},
{10000},
{8000, 26000},
{9000, 22000},
{22000, 23000},
{22000, 26000},
{17000},
{8000, 9000, 10000, 27000},
{8000, 17000},
{9000, 20000},
{8000},
{8000, 22000},
{17000, 20000, 24000, 26000},
{20000, 24000},
{8000, 27000},
{9000, 27000},
{8000, 20000},
{21000},
{23000},
{17000, 20000, 24000},
{17000, 17008},
{17008, 20000},
{20000, 20002},
{20002, 24000},
{9000, 20000, 24000},
{17000, 20000},
{20000},
{8000, 10000},
{10000, 17000},
{8382, 8504},
{9000, 24000},
{9000, 10000},
{10000, 20000},
{9000, 17000},
{8000, 20000, 24000},
{8282, 8382},
{8000, 11000},
{10000, 26000},
{9000, 11015},
{11015, 26000},
{17008, 22000},
{17008, 26000},
{20000, 27000},
{9000, 11000},
{11000, 17000},
{9000, 23000},
{8000, 9000, 10000},
{8000, 24000},
{11000, 20000, 24000, 27000},
{17000, 27000},
{10000, 17009, 20000, 21000},
{20000, 21000},
{11000},
{11000, 11008},
{8312, 9000, 11008},
{17009},
{20000, 23000},
{26000, 27000},
{10000, 11000},
{8265, 9000, 11000},
{9000, 21000},
{22000, 24000},
{8000, 21000},
{8000, 25000},
{17008, 20000, 20002},
{17000, 22000},
{11025, 17000, 17011, 20000, 21003, 24000},
{21008, 22000, 23000, 24000},
{17000, 25002, 26000},
{25002, 26000},
{11008, 20000, 24000, 27000},
{9000, 20000, 24000, 27000},
{17000, 20000, 24000, 27000},
{24000, 27000},
{20000, 25000},
{24000, 26000},
{21000, 22000},
{23000, 26000},
{11008, 22000},
{8265, 9000},
{11015},
{10000, 20000, 24000},
{8000, 23000},
{11015, 17000},
{17000, 21000},
{9000, 25000},
{17013, 20000, 21004},
{9000, 26000},
{8000, 8504, 9000, 11000},
{11000, 23000},
{22000, 25000},
{8000, 9000, 11000, 20000},
{10000, 24000},
{8265, 8504, 9000},
{11000, 20000, 24000},
{11033},
{11033, 27000},
{11033, 17000},
{11033, 25000},
{11033, 21003},
{25005},
{24000, 25005, 26000, 27000},
{24000, 25005},
{11033, 24000},
{17000, 21002},
{11033, 26000},
{11033, 21006, 22000, 23002},
{21006, 22000, 23002},
{11033, 17008, 20000, 20002},
{17008, 20000, 20002, 21003},
{17000, 21003},
{22000, 27000},
{8265, 8504},
{8282},
{21003},
{21008, 22000, 23000},
{11033, 17000, 17010, 20000, 21001, 26000},
{25000, 26000},
{17008},
{17009, 20000, 21001},
{8282, 9000},
{17009, 17013, 21001, 21003},
{17013, 20000, 21003},
{9000, 10000, 11000, 11008},
{10000, 11000, 11008, 20000},
{9000, 17000, 26000},
{17000, 26000},
{20000, 26000},
{24000, 25000},
{21000, 26000},
{11020, 17000, 17008, 20000},
{11015, 20000, 26000},
{17021, 20000, 21013, 22000, 25000, 26000},
{17021, 20000, 26000},
{21013, 22000, 25000, 26000},
{17000, 24000},
{21000, 27000},
{8000, 20000, 23000},
{8265, 8382},
{8282, 9000, 11009, 17000},
{21005, 22000, 23000},
{8000, 9000, 10000, 17000},
{8000, 8265},
{9000, 10000, 26000},
{17000, 21013, 22000, 24000, 26000},
{21013, 22000, 24000, 26000},
{21008, 22000, 23000, 26000},
{11015, 17000, 26000},
{11015, 22000, 26000},
{23000, 24000},
{21009, 22000, 24000},
{8000, 20000, 22000},
{20000, 22000},
{17000, 20000, 21008, 25000},
{20000, 21008},
{17000, 17010},
{17010},
{21000, 25000},
{11008, 21000},
{21000, 24000},
{21000, 23000},
{17000, 25000},
{21000, 21005, 22000, 23000},
{17000, 24000, 25000},
{8000, 8265, 9000, 10000},
{8000, 17000, 20000, 21000},
{9000, 24000, 25000},
{17000, 20000, 21000},
{8000, 9000, 17000, 20000, 25000, 26000},
{17000, 23000},
{10000, 23000},
{8000, 9000, 23000},
{8000, 9000, 17000, 20000},
{8000, 21000, 25000, 26000},
{17000, 20000, 21000, 22000, 23000},
{8000, 9000, 17000, 20000, 23000},
{8000, 8265, 8504, 11033, 17000, 17021},
{8265, 8504, 11033, 17000, 17021, 20000},
{8000, 8282},
{9000, 17000, 24000},
{11000, 20000},
{11000, 25000},
{11008, 25000},
{11020, 25000},
{11000, 26000},
{11000, 17000, 20000},
{17008, 20000, 21000},
{21013},
{11000, 24000},
};
constexpr char all_flags[] =
"AOTAdapterCaching|bool|false|diagnostic|||both|0\n"
"AOTCache|ccstr||product|||both|1\n"
"AOTCacheOutput|ccstr||product|||both|0\n"
"AOTCacheParallelRelocation|bool|true|diagnostic|||both|1\n"
"AOTClassLinking|bool|false|product|||both|1\n"
"AOTCodeMaxSize|uint|10485760|diagnostic|1048576|2147483647|both|2\n"
"AOTCodeMaxSize|uint|10485760|diagnostic|1048576|2147483648|both|3\n"
"AOTCompatibleOopCompression|bool|false|diagnostic lp64_product|||both|3\n"
"AOTCompileEagerly|bool|false|experimental|||both|0\n"
"AOTConfiguration|ccstr||product|||both|1\n"
"AOTEagerlyLoadObjects|bool|false|diagnostic|||both|4\n"
"AOTInvokeDynamicLinking|bool|false|diagnostic|||both|1\n"
"AOTLibrary|ccstrlist||product|||both|5\n"
"AOTLibrary|ccstrlist||experimental|||both|6\n"
"AOTMode|ccstr||product|||both|1\n"
"AOTPrintTrainingInfo|bool|false|diagnostic|||both|0\n"
"AOTRecordTraining|bool|false|diagnostic|||both|0\n"
"AOTReplayTraining|bool|false|diagnostic|||both|0\n"
"AOTStreamableObjects|bool|false|diagnostic|||both|4\n"
"AOTStubCaching|bool|false|diagnostic|||both|0\n"
"AOTVerifyTrainingData|bool|false|diagnostic|||both|0\n"
"AVX3Threshold|int|4096|ARCH diagnostic|0|2147483647|x86|7\n"
"AbortVMOnAOTCodeFailure|bool|false|diagnostic|||both|0\n"
"AbortVMOnCompilationFailure|bool|false|diagnostic|||both|8\n"
"AbortVMOnException|ccstr||diagnostic|||both|9\n"
"AbortVMOnExceptionMessage|ccstr||diagnostic|||both|9\n"
"AbortVMOnSafepointTimeout|bool|false|diagnostic|||both|10\n"
"AbortVMOnSafepointTimeoutDelay|uint64_t|0|diagnostic|0|9223372036854775807|both|11\n"
"AbortVMOnVMOperationTimeout|bool|false|diagnostic|||both|7\n"
"AbortVMOnVMOperationTimeoutDelay|intx|1000|diagnostic|0|9223372036854775807|both|7\n"
"ActiveProcessorCount|intx|-1|product|||both|12\n"
"ActiveProcessorCount|int|-1|product|||both|13\n"
"AdaptiveSizeDecrementScaleFactor|uintx|4|product|||both|12\n"
"AdaptiveSizeDecrementScaleFactor|uintx|4|product|1|18446744073709551615|both|9\n"
"AdaptiveSizeMajorGCDecayTimeScale|uintx|10|product|||both|14\n"
"AdaptiveSizePausePolicy|uintx|0|product|||both|12\n"
"AdaptiveSizePolicyCollectionCostMargin|uintx|50|product|||both|12\n"
"AdaptiveSizePolicyCollectionCostMargin|uintx|50|product|0|100|both|15\n"
"AdaptiveSizePolicyCollectionCostMargin|uint|50|product|0|100|both|16\n"
"AdaptiveSizePolicyInitializingSteps|uintx|20|product|||both|14\n"
"AdaptiveSizePolicyOutputInterval|uintx|0|product|||both|14\n"
"AdaptiveSizePolicyWeight|uintx|10|product|||both|12\n"
"AdaptiveSizePolicyWeight|uintx|10|product|0|100|both|15\n"
"AdaptiveSizePolicyWeight|uint|10|product|0|100|both|11\n"
"AdaptiveSizeThroughPutPolicy|uintx|0|product|||both|12\n"
"AdaptiveSizeThroughPutPolicy|uintx|0|product|0|1|both|15\n"
"AdaptiveSizeThroughPutPolicy|uint|0|product|0|1|both|17\n"
"AdaptiveTimeWeight|uintx|25|product|||both|12\n"
"AdaptiveTimeWeight|uintx|25|product|0|100|both|15\n"
"AdaptiveTimeWeight|uint|25|product|0|100|both|17\n"
"AdjustConcurrency|bool|false|product|||both|12\n"
"AdjustStackSizeForTLS|bool|false|product|||both|18\n"
"AggressiveHeap|bool|false|product|||both|19\n"
"AggressiveOpts|bool|false|product|||both|20\n"
"AggressiveUnboxing|bool|false|C2 experimental|||both|20\n"
"AggressiveUnboxing|bool|true|C2 diagnostic|||both|18\n"
"AliasLevel|intx|3|C2 product|||both|12\n"
"AliasLevel|intx|3|C2 product|0|3|both|21\n"
"AlignVector|bool|true|C2 product|||both|22\n"
"AllocateHeapAt|ccstr||product|||both|13\n"
"AllocateInstancePrefetchLines|intx|1|product|||both|12\n"
"AllocateInstancePrefetchLines|intx|1|product|1|64|both|15\n"
"AllocateInstancePrefetchLines|int|1|product|1|64|both|11\n"
"AllocatePrefetchDistance|intx|-1|product|||both|23\n"
"AllocatePrefetchDistance|int|-1|product|-1|512|both|11\n"
"AllocatePrefetchInstr|intx|0|product|||both|22\n"
"AllocatePrefetchLines|intx|3|product|||both|12\n"
"AllocatePrefetchLines|intx|3|product|1|64|both|15\n"
"AllocatePrefetchLines|int|3|product|1|64|both|11\n"
"AllocatePrefetchStepSize|intx|16|product|||both|12\n"
"AllocatePrefetchStepSize|intx|16|product|1|512|both|15\n"
"AllocatePrefetchStepSize|int|16|product|1|512|both|11\n"
"AllocatePrefetchStyle|intx|1|product|||both|12\n"
"AllocatePrefetchStyle|intx|1|product|0|3|both|15\n"
"AllocatePrefetchStyle|int|1|product|0|3|both|11\n"
"AllowArchivingWithJavaAgent|bool|false|diagnostic|||both|24\n"
"AllowArchivingWithJavaAgent|bool|false|JVMCI diagnostic|||both|25\n"
"AllowJNIEnvProxy|bool|false|product|||both|20\n"
"AllowNonVirtualCalls|bool|false|product|||both|20\n"
"AllowParallelDefineClass|bool|false|product|||both|22\n"
"AllowRedefinitionToAddDeleteMethods|bool|false|product|||both|18\n"
"AllowUserSignalHandlers|bool|false|product|||both|22\n"
"AllowVectorizeOnDemand|bool|true|C2 product|||both|9\n"
"AlwaysActAsServerClassMachine|bool|false|product|||both|26\n"
"AlwaysAtomicAccesses|bool|false|experimental|||both|27\n"
"AlwaysCompileLoopMethods|bool|false|product|||both|22\n"
"AlwaysLockClassLoader|bool|false|product|||both|28\n"
"AlwaysMergeDMB|bool|true|ARCH diagnostic|||arm|11\n"
"AlwaysPreTouch|bool|false|product|||both|22\n"
"AlwaysPreTouchStacks|bool|false|diagnostic|||both|29\n"
"AlwaysRecordEvolDependencies|bool|true|experimental|||both|30\n"
"AlwaysRestoreFPU|bool|false|product|||both|22\n"
"AlwaysSafeConstructors|bool|false|experimental|||both|9\n"
"AlwaysTenure|bool|false|product|||both|22\n"
"ArchiveClassesAtExit|ccstr||product|||both|31\n"
"ArchiveClassesAtExit|ccstr||JVMCI product|||both|25\n"
"ArchiveRelocationMode|intx|0|diagnostic|0|2|both|32\n"
"ArchiveRelocationMode|intx|1|diagnostic|0|2|both|33\n"
"ArchiveRelocationMode|int|0|JVMCI diagnostic|0|2|both|34\n"
"ArchiveRelocationMode|int|1|JVMCI diagnostic|0|2|both|35\n"
"ArchiveRelocationMode|int|1|diagnostic|0|2|both|1\n"
"ArrayAllocatorMallocLimit|uintx|18446744073709551615|experimental|||both|12\n"
"ArrayAllocatorMallocLimit|size_t|18446744073709551615|experimental|||both|15\n"
"ArrayCopyLoadStoreMaxElem|intx|8|C2 product|0|9223372036854775807|both|36\n"
"ArrayCopyLoadStoreMaxElem|intx|8|product|0|9223372036854775807|both|25\n"
"ArrayMarkingMinStride|uintx|64|diagnostic|||both|3\n"
"ArrayOperationPartialInlineSize|intx|0|C2 diagnostic|0|64|both|37\n"
"ArrayOperationPartialInlineSize|intx|0|C2 diagnostic|0|256|both|38\n"
"AssertOnSuspendWaitFailure|bool|false|product|||both|20\n"
"AssumeMP|bool|false|product|||both|39\n"
"AssumeMP|bool|true|product|||both|40\n"
"AsyncDeflationInterval|intx|250|diagnostic|0|2147483647|both|18\n"
"AsyncLogBufferSize|size_t|2097152|product|102400|52428800|both|18\n"
"AutoBoxCacheMax|intx|128|C2 product|||both|12\n"
"AutoBoxCacheMax|intx|128|C2 product|0|2147483647|both|9\n"
"AutoCreateSharedArchive|bool|false|JVMCI product|||both|25\n"
"AutoCreateSharedArchive|bool|false|product|||both|1\n"
"AutoGCSelectPauseMillis|uintx|5000|product|||both|39\n"
"AutoVectorizationOverrideProfitability|uint|1|C2 diagnostic|0|2|both|0\n"
"AvgMonitorsPerThreadEstimate|size_t|1024|diagnostic|||both|18\n"
"AvoidUnalignedAccesses|bool|false|ARCH product|||arm|22\n"
"AzCRSArguments|ccstr||product|||both|41\n"
"AzCRSFailJVMOnError|bool|false|diagnostic|||both|41\n"
"AzCRSMode|ccstr|off|product|||both|41\n"
"AzCRSNativeMemoryAreaSize|uintx|2097152|diagnostic|||both|41\n"
"BCEATraceLevel|intx|0|product|||both|12\n"
"BCEATraceLevel|intx|0|product|0|3|both|9\n"
"BackEdgeThreshold|intx|100000|pd product|||both|12\n"
"BackgroundCompilation|bool|true|pd product|||both|22\n"
"BaseFootPrintEstimate|uintx|268435456|product|||both|12\n"
"BaseFootPrintEstimate|size_t|268435456|product|||both|42\n"
"BiasedLockingBulkRebiasThreshold|intx|20|product|||both|12\n"
"BiasedLockingBulkRebiasThreshold|intx|20|product|0|9223372036854775807|both|21\n"
"BiasedLockingBulkRevokeThreshold|intx|40|product|||both|12\n"
"BiasedLockingBulkRevokeThreshold|intx|40|product|0|9223372036854775807|both|21\n"
"BiasedLockingDecayTime|intx|25000|product|||both|12\n"
"BiasedLockingDecayTime|intx|25000|product|500|9223372036854775807|both|21\n"
"BiasedLockingStartupDelay|intx|4000|product|||both|12\n"
"BiasedLockingStartupDelay|intx|4000|product|0|2147483640|both|43\n"
"BiasedLockingStartupDelay|intx|0|product|0|2147483640|both|44\n"
"BindCMSThreadToCPU|bool|false|diagnostic|||both|20\n"
"BindGCTaskThreadsToCPUs|bool|false|product|||both|20\n"
"BlockLayoutByFrequency|bool|true|C2 product|||both|22\n"
"BlockLayoutMinDiamondPercentage|intx|20|C2 product|||both|12\n"
"BlockLayoutMinDiamondPercentage|intx|20|C2 product|0|100|both|9\n"
"BlockLayoutRotateLoops|bool|true|C2 product|||both|22\n"
"BlockOffsetArrayUseUnallocatedBlock|bool|false|diagnostic|||both|20\n"
"BlockZeroingLowLimit|intx|256|ARCH product|||arm|12\n"
"BlockZeroingLowLimit|intx|256|ARCH product|1|2147483647|arm|45\n"
"BlockZeroingLowLimit|intx|256|ARCH product|8|2147483647|arm|18\n"
"BootstrapJVMCI|bool|false|JVMCI experimental|||both|27\n"
"BranchOnRegister|bool|false|C2 product|||both|20\n"
"BytecodeVerificationLocal|bool|false|product|||both|20\n"
"BytecodeVerificationLocal|bool|false|diagnostic|||both|18\n"
"BytecodeVerificationRemote|bool|true|product|||both|20\n"
"BytecodeVerificationRemote|bool|true|diagnostic|||both|18\n"
"C1InlineStackLimit|intx|10|C1 product|0|2147483647|both|18\n"
"C1MaxInlineLevel|intx|9|C1 product|0|2147483647|both|18\n"
"C1MaxInlineSize|intx|35|C1 product|0|2147483647|both|18\n"
"C1MaxRecursiveInlineLevel|intx|1|C1 product|0|2147483647|both|18\n"
"C1MaxTrivialSize|intx|6|C1 product|0|2147483647|both|18\n"
"C1OptimizeVirtualCallProfiling|bool|true|C1 product|||both|46\n"
"C1OptimizeVirtualCallProfiling|bool|true|C2 product|||both|25\n"
"C1PatchInvokeDynamic|bool|true|C1 diagnostic|||both|12\n"
"C1ProfileBranches|bool|true|C1 product|||both|46\n"
"C1ProfileBranches|bool|true|C2 product|||both|25\n"
"C1ProfileCalls|bool|true|C1 product|||both|46\n"
"C1ProfileCalls|bool|true|C2 product|||both|25\n"
"C1ProfileCheckcasts|bool|true|C1 product|||both|46\n"
"C1ProfileCheckcasts|bool|true|C2 product|||both|25\n"
"C1ProfileInlinedCalls|bool|true|C1 product|||both|46\n"
"C1ProfileInlinedCalls|bool|true|C2 product|||both|25\n"
"C1ProfileVirtualCalls|bool|true|C1 product|||both|46\n"
"C1ProfileVirtualCalls|bool|true|C2 product|||both|25\n"
"C1UpdateMethodData|bool|true|C1 product|||both|46\n"
"C1UpdateMethodData|bool|true|C2 product|||both|25\n"
"CICompilerCount|intx|2|product|||both|12\n"
"CICompilerCount|intx|2|product|0|2147483647|both|9\n"
"CICompilerCountPerCPU|bool|false|product|||both|22\n"
"CIPrintCompileQueue|bool|false|diagnostic|||both|9\n"
"CIPrintCompilerName|bool|false|diagnostic|||both|29\n"
"CITime|bool|false|product|||both|22\n"
"CMSAbortSemantics|bool|false|product|||both|20\n"
"CMSAbortablePrecleanMinWorkPerIteration|uintx|100|product|||both|20\n"
"CMSAbortablePrecleanWaitMillis|intx|100|manageable|||both|12\n"
"CMSAbortablePrecleanWaitMillis|intx|100|manageable|0|9223372036854775807|both|45\n"
"CMSBitMapYieldQuantum|uintx|10485760|product|||both|12\n"
"CMSBitMapYieldQuantum|size_t|10485760|product|1|18446744073709551615|both|45\n"
"CMSBootstrapOccupancy|uintx|50|product|||both|12\n"
"CMSBootstrapOccupancy|uintx|50|product|0|100|both|45\n"
"CMSClassUnloadingEnabled|bool|true|product|||both|20\n"
"CMSClassUnloadingMaxInterval|uintx|0|product|||both|20\n"
"CMSCleanOnEnter|bool|true|product|||both|20\n"
"CMSCompactWhenClearAllSoftRefs|bool|true|product|||both|12\n"
"CMSConcMarkMultiple|uintx|32|product|||both|12\n"
"CMSConcMarkMultiple|size_t|32|product|1|4503599627370495|both|45\n"
"CMSConcurrentMTEnabled|bool|true|product|||both|20\n"
"CMSCoordinatorYieldSleepCount|uintx|10|product|||both|20\n"
"CMSDumpAtPromotionFailure|bool|false|product|||both|12\n"
"CMSEdenChunksRecordAlways|bool|true|product|||both|20\n"
"CMSExpAvgFactor|uintx|50|product|||both|12\n"
"CMSExpAvgFactor|uintx|50|product|0|100|both|45\n"
"CMSExtrapolateSweep|bool|false|product|||both|20\n"
"CMSFullGCsBeforeCompaction|uintx|0|product|||both|12\n"
"CMSIncrementalDutyCycle|uintx|10|product|||both|12\n"
"CMSIncrementalDutyCycleMin|uintx|0|product|||both|12\n"
"CMSIncrementalMode|bool|false|product|||both|12\n"
"CMSIncrementalOffset|uintx|0|product|||both|12\n"
"CMSIncrementalPacing|bool|true|product|||both|12\n"
"CMSIncrementalSafetyFactor|uintx|10|product|||both|12\n"
"CMSIncrementalSafetyFactor|uintx|10|product|0|100|both|45\n"
"CMSIndexedFreeListReplenish|uintx|4|product|||both|12\n"
"CMSIndexedFreeListReplenish|uintx|4|product|1|18446744073709551615|both|45\n"
"CMSInitiatingOccupancyFraction|intx|-1|product|||both|12\n"
"CMSInitiatingOccupancyFraction|intx|-1|product|-9223372036854775808|100|both|45\n"
"CMSIsTooFullPercentage|uintx|98|product|||both|12\n"
"CMSIsTooFullPercentage|uintx|98|product|0|100|both|45\n"
"CMSLargeCoalSurplusPercent|double|0.950000|product|||both|20\n"
"CMSLargeSplitSurplusPercent|double|1.000000|product|||both|20\n"
"CMSLoopWarn|bool|false|product|||both|20\n"
"CMSMaxAbortablePrecleanLoops|uintx|0|product|||both|20\n"
"CMSMaxAbortablePrecleanTime|intx|5000|product|||both|12\n"
"CMSMaxAbortablePrecleanTime|intx|5000|product|0|9223372036854775807|both|45\n"
"CMSOldPLABMax|uintx|1024|product|||both|12\n"
"CMSOldPLABMax|size_t|1024|product|1|18446744073709551615|both|45\n"
"CMSOldPLABMin|uintx|16|product|||both|12\n"
"CMSOldPLABMin|size_t|16|product|1|18446744073709551615|both|45\n"
"CMSOldPLABNumRefills|uintx|4|product|||both|12\n"
"CMSOldPLABNumRefills|uintx|4|product|1|18446744073709551615|both|45\n"
"CMSOldPLABReactivityFactor|uintx|2|product|||both|12\n"
"CMSOldPLABReactivityFactor|uintx|2|product|1|18446744073709551615|both|45\n"
"CMSOldPLABResizeQuicker|bool|false|product|||both|20\n"
"CMSOldPLABToleranceFactor|uintx|4|product|||both|12\n"
"CMSOldPLABToleranceFactor|uintx|4|product|1|18446744073709551615|both|45\n"
"CMSPLABRecordAlways|bool|true|product|||both|20\n"
"CMSParPromoteBlocksToClaim|uintx|16|product|||both|12\n"
"CMSParallelInitialMarkEnabled|bool|true|product|||both|20\n"
"CMSParallelRemarkEnabled|bool|true|product|||both|20\n"
"CMSParallelSurvivorRemarkEnabled|bool|true|product|||both|20\n"
"CMSPrecleanDenominator|uintx|3|product|||both|12\n"
"CMSPrecleanDenominator|uintx|3|product|1|18446744073709551615|both|45\n"
"CMSPrecleanIter|uintx|3|product|||both|12\n"
"CMSPrecleanIter|uintx|3|product|0|9|both|45\n"
"CMSPrecleanNumerator|uintx|2|product|||both|12\n"
"CMSPrecleanNumerator|uintx|2|product|0|18446744073709551614|both|45\n"
"CMSPrecleanRefLists1|bool|true|product|||both|20\n"
"CMSPrecleanRefLists2|bool|false|product|||both|20\n"
"CMSPrecleanSurvivors1|bool|false|product|||both|20\n"
"CMSPrecleanSurvivors2|bool|true|product|||both|20\n"
"CMSPrecleanThreshold|uintx|1000|product|||both|12\n"
"CMSPrecleanThreshold|uintx|1000|product|100|18446744073709551615|both|45\n"
"CMSPrecleaningEnabled|bool|true|product|||both|20\n"
"CMSPrintChunksInDump|bool|false|product|||both|20\n"
"CMSPrintEdenSurvivorChunks|bool|false|product|||both|12\n"
"CMSPrintObjectsInDump|bool|false|product|||both|20\n"
"CMSRemarkVerifyVariant|uintx|1|product|||both|12\n"
"CMSRemarkVerifyVariant|uintx|1|product|1|2|both|45\n"
"CMSReplenishIntermediate|bool|true|product|||both|20\n"
"CMSRescanMultiple|uintx|32|product|||both|12\n"
"CMSRescanMultiple|size_t|32|product|1|4503599627370495|both|45\n"
"CMSSamplingGrain|uintx|16384|product|||both|12\n"
"CMSSamplingGrain|uintx|16384|product|8|18446744073709551615|both|45\n"
"CMSScavengeBeforeRemark|bool|false|product|||both|20\n"
"CMSScheduleRemarkEdenPenetration|uintx|50|product|||both|12\n"
"CMSScheduleRemarkEdenPenetration|uintx|50|product|0|100|both|45\n"
"CMSScheduleRemarkEdenSizeThreshold|uintx|2097152|product|||both|12\n"
"CMSScheduleRemarkEdenSizeThreshold|size_t|2097152|product|||both|45\n"
"CMSScheduleRemarkSamplingRatio|uintx|5|product|||both|12\n"
"CMSScheduleRemarkSamplingRatio|uintx|5|product|1|18446744073709551615|both|45\n"
"CMSSmallCoalSurplusPercent|double|1.050000|product|||both|20\n"
"CMSSmallSplitSurplusPercent|double|1.100000|product|||both|20\n"
"CMSSplitIndexedFreeListBlocks|bool|true|product|||both|20\n"
"CMSTriggerInterval|intx|-1|manageable|||both|12\n"
"CMSTriggerInterval|intx|-1|manageable|-1|9223372036854775807|both|45\n"
"CMSTriggerRatio|uintx|80|product|||both|12\n"
"CMSTriggerRatio|uintx|80|product|0|100|both|45\n"
"CMSWaitDuration|intx|2000|manageable|||both|20\n"
"CMSWorkQueueDrainThreshold|uintx|10|product|||both|12\n"
"CMSWorkQueueDrainThreshold|uintx|10|product|1|4294967295|both|45\n"
"CMSYield|bool|true|product|||both|20\n"
"CMSYieldSleepCount|uintx|0|product|||both|20\n"
"CMSYoungGenPerWorker|uintx|67108864|pd product|||both|12\n"
"CMSYoungGenPerWorker|size_t|67108864|pd product|1|18446744073709551615|both|45\n"
"CMS_FLSPadding|uintx|1|product|||both|20\n"
"CMS_FLSWeight|uintx|75|product|||both|12\n"
"CMS_FLSWeight|uintx|75|product|0|100|both|45\n"
"CMS_SweepPadding|uintx|1|product|||both|20\n"
"CMS_SweepTimerThresholdMillis|uintx|10|product|||both|20\n"
"CMS_SweepWeight|uintx|75|product|||both|12\n"
"CMS_SweepWeight|uintx|75|product|0|100|both|45\n"
"CPUForCMSThread|uintx|0|diagnostic|||both|20\n"
"CRSArguments|ccstr||experimental|||both|47\n"
"CRSNativeMemoryAreaSize|uintx|2097152|experimental|||both|47\n"
"CalculateClassFingerprint|bool|false|product|||both|40\n"
"CaptureBailoutInformation|bool|false|diagnostic|||both|30\n"
"CheckEndorsedAndExtDirs|bool|false|product|||both|48\n"
"CheckIntrinsics|bool|true|diagnostic|||both|9\n"
"CheckJNICalls|bool|false|product|||both|22\n"
"ClassUnloading|bool|true|product|||both|22\n"
"ClassUnloadingWithConcurrentMark|bool|true|product|||both|22\n"
"ClearFPUAtPark|intx|0|product|||both|12\n"
"ClearFPUAtPark|intx|0|experimental|||both|43\n"
"ClipInlining|bool|true|product|||both|22\n"
"CodeCacheExpansionSize|uintx|65536|pd product|||both|39\n"
"CodeCacheExpansionSize|uintx|65536|pd product|32768|18446744073709551615|both|49\n"
"CodeCacheExpansionSize|size_t|65536|pd product|32768|18446744073709551615|both|4\n"
"CodeCacheMinBlockLength|uintx|4|pd diagnostic|1|100|both|50\n"
"CodeCacheMinBlockLength|uintx|6|pd diagnostic|1|100|both|51\n"
"CodeCacheMinBlockLength|size_t|6|pd diagnostic|1|100|both|4\n"
"CodeCacheMinimumFreeSpace|uintx|512000|product|||both|12\n"
"CodeCacheSegmentSize|uintx|128|pd experimental|1|1024|arm|52\n"
"CodeCacheSegmentSize|uintx|128|pd experimental|1|1024|x86|53\n"
"CodeCacheSegmentSize|uintx|64|pd experimental|1|1024|arm|17\n"
"CodeCacheSegmentSize|size_t|128|pd experimental|1|1024|x86|4\n"
"CodeCacheSegmentSize|size_t|64|pd experimental|1|1024|arm|4\n"
"CodeEntryAlignment|intx|32|pd experimental|||x86|54\n"
"CodeEntryAlignment|intx|64|pd experimental|||arm|54\n"
"CodeEntryAlignment|uint|32|pd experimental|||x86|3\n"
"CodeEntryAlignment|uint|64|pd experimental|||arm|3\n"
"CollectGen0First|bool|false|product|||both|12\n"
"CompactFields|bool|true|product|||both|20\n"
"CompactStrings|bool|true|pd product|||both|9\n"
"CompilationMode|ccstr|default|product|||both|18\n"
"CompilationPolicyChoice|intx|0|product|||both|12\n"
"CompilationPolicyChoice|intx|0|product|0|3|both|55\n"
"CompilationPolicyChoice|intx|0|product|0|2|both|56\n"
"CompileCommand|ccstrlist||product|||both|22\n"
"CompileCommandFile|ccstr||product|||both|22\n"
"CompileOnly|ccstrlist||product|||both|22\n"
"CompileThreshold|intx|10000|pd product|||both|22\n"
"CompileThresholdScaling|double|1.000000|product|||both|9\n"
"CompilerDirectivesFile|ccstr||diagnostic|||both|9\n"
"CompilerDirectivesIgnoreCompileCommands|bool|false|diagnostic|||both|9\n"
"CompilerDirectivesLimit|int|50|diagnostic|||both|9\n"
"CompilerDirectivesPrint|bool|false|diagnostic|||both|9\n"
"CompilerThreadHintNoPreempt|bool|true|product|||both|48\n"
"CompilerThreadHintNoPreempt|bool|false|product|||both|56\n"
"CompilerThreadPriority|intx|-1|product|||both|28\n"
"CompilerThreadPriority|int|-1|product|||both|38\n"
"CompilerThreadStackSize|intx|0|pd product|||both|12\n"
"CompilerThreadStackSize|intx|1024|pd product|0|9007199254740991|x86|9\n"
"CompilerThreadStackSize|intx|2040|pd product|0|9007199254740991|arm|9\n"
"CompressedClassSpaceSize|uintx|1073741824|product|||both|12\n"
"CompressedClassSpaceSize|size_t|1073741824|product|1048576|3221225472|both|57\n"
"CompressedClassSpaceSize|size_t|1073741824|product|1048576|4294967296|both|30\n"
"ConcGCThreads|uintx|0|product|||both|12\n"
"ConcGCThreads|uint|0|product|||both|9\n"
"ConditionalMoveLimit|intx|3|C2 pd product|||both|12\n"
"ConditionalMoveLimit|intx|3|C2 pd product|0|2147483647|both|9\n"
"ContendedPaddingWidth|intx|128|product|||both|12\n"
"ContendedPaddingWidth|intx|128|product|0|8192|both|15\n"
"ContendedPaddingWidth|int|128|product|0|8192|both|11\n"
"ControlIntrinsic|ccstrlist||diagnostic|||both|18\n"
"ConvertSleepToYield|bool|true|pd product|||both|12\n"
"ConvertSleepToYield|bool|true|product|||both|43\n"
"ConvertYieldToSleep|bool|false|product|||both|39\n"
"CopyAVX3Threshold|int|4096|ARCH diagnostic|0|2147483647|x86|3\n"
"CrashOnOutOfMemoryError|bool|false|product|||both|22\n"
"CreateCoredumpOnCrash|bool|true|product|||both|9\n"
"CreateMinidumpOnCrash|bool|false|product|||both|12\n"
"CriticalJNINatives|bool|true|product|||both|20\n"
"CriticalJNINatives|bool|false|product|||both|37\n"
"DTraceAllocProbes|bool|false|product|||both|22\n"
"DTraceMethodProbes|bool|false|product|||both|22\n"
"DTraceMonitorProbes|bool|false|product|||both|22\n"
"DebugInlinedCalls|bool|true|C2 diagnostic|||both|22\n"
"DebugNonSafepoints|bool|false|diagnostic|||both|22\n"
"Debugging|bool|false|product|||both|20\n"
"DefaultMaxRAMFraction|uintx|4|product|||both|12\n"
"DefaultThreadPriority|intx|-1|product|||both|12\n"
"DeferInitialCardMark|bool|false|diagnostic|||both|14\n"
"DeferPollingPageLoopCount|intx|-1|product|||both|12\n"
"DeferPollingPageLoopCount|intx|-1|product|-1|2147483646|both|55\n"
"DeferThrSuspendLoopCount|intx|4000|product|||both|12\n"
"DeferThrSuspendLoopCount|intx|4000|product|-1|2147483646|both|55\n"
"DelayAfterInliningCutoff|bool|false|C2 diagnostic|||both|3\n"
"DelayCompilerStubsGeneration|bool|true|pd diagnostic|||both|29\n"
"DeoptimizeNMethodBarriersALot|bool|false|diagnostic|||both|18\n"
"DeoptimizeOnAllocationException|bool|false|diagnostic|||both|0\n"
"DeoptimizeRandom|bool|false|product|||both|20\n"
"DiagnoseSyncOnValueBasedClasses|intx|0|diagnostic|0|2|both|37\n"
"DiagnoseSyncOnValueBasedClasses|int|0|diagnostic|0|2|both|38\n"
"DisableAttachMechanism|bool|false|product|||both|22\n"
"DisableExplicitGC|bool|false|product|||both|22\n"
"DisableIntrinsic|ccstrlist||C2 diagnostic|||both|12\n"
"DisableIntrinsic|ccstrlist||diagnostic|||both|9\n"
"DisablePrimordialThreadGuardPages|bool|false|experimental|||both|58\n"
"DisplayVMOutput|bool|true|diagnostic|||both|22\n"
"DisplayVMOutputToStderr|bool|false|product|||both|22\n"
"DisplayVMOutputToStdout|bool|false|product|||both|22\n"
"DoEscapeAnalysis|bool|true|C2 product|||both|22\n"
"DoJVMTIVirtualThreadTransitions|bool|true|experimental|||both|38\n"
"DoReserveCopyInSuperWord|bool|true|C2 product|||both|15\n"
"DominatorSearchLimit|intx|1000|C2 diagnostic|||both|12\n"
"DominatorSearchLimit|intx|1000|C2 diagnostic|0|2147483647|both|9\n"
"DontCompileHugeMethods|bool|true|product|||both|22\n"
"DontYieldALot|bool|false|pd product|||both|59\n"
"DumpLoadedClassList|ccstr||product|||both|46\n"
"DumpLoadedClassList|ccstr||JVMCI product|||both|25\n"
"DumpPerfMapAtExit|bool|false|diagnostic|||both|18\n"
"DumpPrivateMappingsInCore|bool|true|diagnostic|||both|7\n"
"DumpReplayDataOnError|bool|true|product|||both|22\n"
"DumpSharedMappingsInCore|bool|true|diagnostic|||both|7\n"
"DumpSharedSpaces|bool|false|product|||both|28\n"
"DuplicateBackedge|bool|true|diagnostic|||both|25\n"
"DuplicateBackedge|bool|true|C2 diagnostic|||both|1\n"
"DynamicDumpSharedSpaces|bool|false|product|||both|37\n"
"DynamicallyResizeSystemDictionaries|bool|true|diagnostic|||both|44\n"
"EagerJVMCI|bool|false|JVMCI experimental|||both|60\n"
"EagerJVMCI|bool|false|C1 experimental|||both|25\n"
"EagerXrunInit|bool|false|product|||both|22\n"
"EliminateAllocationArraySizeLimit|intx|64|C2 product|||both|12\n"
"EliminateAllocationArraySizeLimit|intx|64|C2 product|0|2147483647|both|9\n"
"EliminateAllocationFieldsLimit|intx|512|C2 diagnostic|0|2147483647|both|18\n"
"EliminateAllocations|bool|true|C2 product|||both|22\n"
"EliminateAutoBox|bool|true|C2 product|||both|22\n"
"EliminateLocks|bool|true|C2 product|||both|22\n"
"EliminateNestedLocks|bool|true|C2 product|||both|22\n"
"EmitSync|intx|0|product|||both|12\n"
"EmitSync|intx|0|experimental|||both|45\n"
"EnableContended|bool|true|product|||both|22\n"
"EnableDynamicAgentLoading|bool|true|product|||both|9\n"
"EnableInvokeDynamic|bool|true|diagnostic|||both|12\n"
"EnableJVMCI|bool|false|JVMCI experimental|||both|27\n"
"EnableJVMCIProduct|bool|false|JVMCI experimental|||both|61\n"
"EnableThreadSMRExtraValidityChecks|bool|true|diagnostic|||both|62\n"
"EnableThreadSMRStatistics|bool|false|diagnostic|||both|13\n"
"EnableTracing|bool|false|product|||both|48\n"
"EnableVectorAggressiveReboxing|bool|false|C2 experimental|||both|18\n"
"EnableVectorReboxing|bool|false|C2 experimental|||both|18\n"
"EnableVectorSupport|bool|false|C2 experimental|||both|18\n"
"EnableWaitForParallelLoad|bool|false|product|||both|63\n"
"EnableX86ECoreOpts|bool|false|ARCH diagnostic|||x86|11\n"
"EpsilonElasticTLAB|bool|true|experimental|||both|64\n"
"EpsilonElasticTLABDecay|bool|true|experimental|||both|64\n"
"EpsilonMaxTLABSize|size_t|4194304|experimental|1|9223372036854775807|both|64\n"
"EpsilonMinHeapExpand|size_t|134217728|experimental|1|9223372036854775807|both|64\n"
"EpsilonPrintHeapSteps|size_t|20|experimental|0|9223372036854775807|both|64\n"
"EpsilonTLABDecayTime|size_t|1000|experimental|1|9223372036854775807|both|64\n"
"EpsilonTLABElasticity|double|1.100000|experimental|1.000|9223372036854775808.000|both|65\n"
"EpsilonTLABElasticity|double|1.100000|experimental|||both|7\n"
"EpsilonUpdateCountersStep|size_t|1048576|experimental|1|9223372036854775807|both|64\n"
"ErgoHeapSizeLimit|uintx|0|product|||both|12\n"
"ErgoHeapSizeLimit|size_t|0|product|||both|9\n"
"ErrorFile|ccstr||product|||both|22\n"
"ErrorFileToStderr|bool|false|product|||both|66\n"
"ErrorFileToStdout|bool|false|product|||both|66\n"
"ErrorLogPrintCodeLimit|int|3|diagnostic|0|10|both|67\n"
"ErrorLogSecondaryErrorDetails|bool|false|diagnostic|||both|38\n"
"ErrorLogTimeout|uint64_t|120|product|0|9223372036854775|both|9\n"
"ErrorReportServer|ccstr||product|||both|20\n"
"EscapeAnalysisTimeout|double|20.000000|C2 product|||both|22\n"
"EstimateArgEscape|bool|true|product|||both|22\n"
"ExecutingUnitTests|bool|false|product|||both|9\n"
"ExitOnOutOfMemoryError|bool|false|product|||both|22\n"
"ExpandSubTypeCheckAtParseTime|bool|false|C2 diagnostic|||both|37\n"
"ExpandSubTypeCheckAtParseTime|bool|false|diagnostic|||both|68\n"
"ExplicitGCInvokesConcurrent|bool|false|product|||both|22\n"
"ExplicitGCInvokesConcurrentAndUnloadsClasses|bool|false|product|||both|39\n"
"ExtendedDTraceProbes|bool|false|product|||both|28\n"
"ExtensiveErrorReports|bool|false|product|||both|7\n"
"ExtraSharedClassListFile|ccstr||product|||both|46\n"
"ExtraSharedClassListFile|ccstr||JVMCI product|||both|25\n"
"FLSAlwaysCoalesceLarge|bool|false|product|||both|20\n"
"FLSCoalescePolicy|uintx|2|product|||both|12\n"
"FLSCoalescePolicy|uintx|2|product|0|4|both|45\n"
"FLSLargestBlockCoalesceProximity|double|0.990000|product|||both|12\n"
"FLSLargestBlockCoalesceProximity|double|0.990000|product|0.000|1.000|both|45\n"
"FLSVerifyAllHeapReferences|bool|false|diagnostic|||both|20\n"
"FLSVerifyIndexTable|bool|false|diagnostic|||both|20\n"
"FLSVerifyLists|bool|false|diagnostic|||both|20\n"
"FailOverToOldVerifier|bool|true|product|||both|20\n"
"FastLockingSpins|int|13|diagnostic|1|30|both|69\n"
"FastLockingSpins|int|8|diagnostic|1|30|both|3\n"
"FastTLABRefill|bool|true|product|||both|39\n"
"FastTLABRefill|bool|false|product|||both|70\n"
"FenceInstruction|intx|0|ARCH product|||x86|12\n"
"FieldsAllocationStyle|intx|1|product|||both|12\n"
"FieldsAllocationStyle|intx|1|product|0|2|both|45\n"
"FilterSpuriousWakeups|bool|true|product|||both|28\n"
"FlightRecorder|bool|false|product|||both|71\n"
"FlightRecorderOptions|ccstr||product|||both|71\n"
"FoldStableValues|bool|true|diagnostic|||both|22\n"
"ForceDynamicNumberOfGCThreads|bool|false|diagnostic|||both|20\n"
"ForceNUMA|bool|false|product|||both|20\n"
"ForceTimeHighResolution|bool|false|product|||both|22\n"
"ForceUnreachable|bool|false|diagnostic|||both|22\n"
"FreqInlineSize|intx|325|pd product|||both|12\n"
"FreqInlineSize|intx|325|pd product|0|2147483647|both|45\n"
"FreqInlineSize|intx|325|C2 pd product|0|2147483647|both|18\n"
"FullGCHeapDumpLimit|uint|0|manageable|||both|30\n"
"G1AdaptiveIHOPNumInitialSamples|size_t|3|experimental|1|9223372036854775807|both|9\n"
"G1CPUUsageDeviationPercent|uint|25|diagnostic|0|100|both|4\n"
"G1CPUUsageExpandThreshold|uint|4|diagnostic|||both|4\n"
"G1CPUUsageShrinkThreshold|uint|8|diagnostic|||both|4\n"
"G1ConcMarkStepDurationMillis|double|10.000000|product|||both|22\n"
"G1ConcRSHotCardLimit|uintx|4|product|||both|12\n"
"G1ConcRSHotCardLimit|uintx|4|product|0|255|both|72\n"
"G1ConcRSLogCacheSize|uintx|10|product|||both|12\n"
"G1ConcRSLogCacheSize|size_t|10|product|0|27|both|72\n"
"G1ConcRefinementGreenZone|intx|0|product|||both|12\n"
"G1ConcRefinementGreenZone|size_t|0|product|0|9223372036854775807|both|21\n"
"G1ConcRefinementRedZone|intx|0|product|||both|12\n"
"G1ConcRefinementRedZone|size_t|0|product|0|9223372036854775807|both|21\n"
"G1ConcRefinementServiceIntervalMillis|intx|300|product|||both|12\n"
"G1ConcRefinementServiceIntervalMillis|uintx|300|product|0|2147483647|both|21\n"
"G1ConcRefinementThreads|uintx|0|product|||both|12\n"
"G1ConcRefinementThreads|uint|0|product|0|268435455|both|9\n"
"G1ConcRefinementThresholdStep|intx|0|product|||both|12\n"
"G1ConcRefinementThresholdStep|size_t|2|product|1|18446744073709551615|both|21\n"
"G1ConcRefinementYellowZone|intx|0|product|||both|12\n"
"G1ConcRefinementYellowZone|size_t|0|product|0|9223372036854775807|both|21\n"
"G1ConfidencePercent|uintx|50|product|||both|12\n"
"G1ConfidencePercent|uintx|50|product|0|100|both|15\n"
"G1ConfidencePercent|uint|50|product|0|100|both|73\n"
"G1ConfidencePercent|uint|50|product|1|100|both|1\n"
"G1EagerReclaimHumongousObjects|bool|true|experimental|||both|28\n"
"G1EagerReclaimHumongousObjectsWithStaleRefs|bool|true|experimental|||both|28\n"
"G1EagerReclaimRemSetThreshold|uint|0|experimental|||both|18\n"
"G1ExpandByPercentOfAvailable|intx|20|experimental|||both|12\n"
"G1ExpandByPercentOfAvailable|intx|20|experimental|0|100|both|15\n"
"G1ExpandByPercentOfAvailable|uint|20|experimental|0|100|both|11\n"
"G1HeapRegionSize|uintx|0|product|||both|12\n"
"G1HeapRegionSize|size_t|0|product|0|33554432|both|21\n"
"G1HeapRegionSize|size_t|0|product|0|536870912|both|38\n"
"G1HeapWastePercent|uintx|5|product|||both|12\n"
"G1HeapWastePercent|uintx|5|product|0|100|both|15\n"
"G1HeapWastePercent|uint|5|product|0|100|both|11\n"
"G1IHOP|uint|45|product|0|100|both|3\n"
"G1LastPLABAverageOccupancy|double|50.000000|experimental|0.001|100.000|both|9\n"
"G1LogLevel|ccstr||experimental|||both|12\n"
"G1MaxNewSizePercent|uintx|60|experimental|||both|12\n"
"G1MaxNewSizePercent|uintx|60|experimental|0|100|both|15\n"
"G1MaxNewSizePercent|uint|60|experimental|0|100|both|11\n"
"G1MixedGCCountTarget|uintx|8|product|||both|22\n"
"G1MixedGCLiveThresholdPercent|uintx|85|experimental|||both|12\n"
"G1MixedGCLiveThresholdPercent|uintx|85|experimental|0|100|both|15\n"
"G1MixedGCLiveThresholdPercent|uint|85|experimental|0|100|both|11\n"
"G1NewSizePercent|uintx|5|experimental|||both|12\n"
"G1NewSizePercent|uintx|5|experimental|0|100|both|15\n"
"G1NewSizePercent|uint|5|experimental|0|100|both|11\n"
"G1NumCardsCostSampleThreshold|uint|1000|diagnostic|||both|38\n"
"G1NumCodeRootsCostSampleThreshold|uint|100|diagnostic|||both|11\n"
"G1NumCollectionsKeepPinned|uint|8|diagnostic|||both|11\n"
"G1OldCSetGroupSize|uint|5|experimental|1|256|both|0\n"
"G1OldCSetRegionThresholdPercent|uintx|10|experimental|||both|12\n"
"G1OldCSetRegionThresholdPercent|uintx|10|experimental|0|100|both|15\n"
"G1OldCSetRegionThresholdPercent|uint|10|experimental|0|100|both|11\n"
"G1PerThreadPendingCardThreshold|size_t|256|diagnostic|||both|4\n"
"G1PeriodicGCInterval|uintx|0|manageable|||both|18\n"
"G1PeriodicGCInvokesConcurrent|bool|true|product|||both|18\n"
"G1PeriodicGCSystemLoadThreshold|double|0.000000|manageable|0.000|18446744073709551616.000|both|18\n"
"G1PretouchAuxiliaryMemory|bool|false|experimental|||both|45\n"
"G1PrintHeapRegions|bool|false|diagnostic|||both|12\n"
"G1PrintRegionLivenessInfo|bool|false|diagnostic|||both|12\n"
"G1RSetRegionEntries|intx|0|product|||both|12\n"
"G1RSetRegionEntries|intx|0|product|0|268435455|both|21\n"
"G1RSetScanBlockSize|uintx|64|product|||both|12\n"
"G1RSetScanBlockSize|size_t|64|product|1|18446744073709551615|both|45\n"
"G1RSetSparseRegionEntries|intx|0|product|||both|12\n"
"G1RSetSparseRegionEntries|intx|0|product|0|268435455|both|21\n"
"G1RSetUpdatingPauseTimePercent|intx|10|product|||both|12\n"
"G1RSetUpdatingPauseTimePercent|intx|10|product|0|100|both|15\n"
"G1RSetUpdatingPauseTimePercent|uint|10|product|0|100|both|11\n"
"G1RebuildRemSetChunkSize|size_t|262144|experimental|4096|33554432|both|64\n"
"G1RefProcDrainInterval|intx|10|product|||both|12\n"
"G1RefProcDrainInterval|intx|10|product|1|9223372036854775807|both|43\n"
"G1RefProcDrainInterval|int|10|product|1|2147483647|both|70\n"
"G1RefProcDrainInterval|uint|1000|product|1|2147483647|both|64\n"
"G1RemSetArrayOfCardsEntries|uint|0|experimental|0|65536|both|38\n"
"G1RemSetCoarsenHowlBitmapToHowlFullPercent|uint|90|experimental|1|100|both|38\n"
"G1RemSetCoarsenHowlToFullPercent|uint|90|experimental|1|100|both|38\n"
"G1RemSetFreeMemoryKeepExcessRatio|double|0.100000|experimental|0.000|1.000|both|38\n"
"G1RemSetFreeMemoryRescheduleDelayMillis|uint|10|experimental|1|4294967295|both|38\n"
"G1RemSetFreeMemoryStepDurationMillis|double|1.000000|experimental|0.001|1000000.000|both|38\n"
"G1RemSetHowlMaxNumBuckets|uint|8|experimental|1|1024|both|38\n"
"G1RemSetHowlNumBuckets|uint|0|experimental|0|1024|both|38\n"
"G1ReservePercent|uintx|10|product|||both|12\n"
"G1ReservePercent|uintx|10|product|0|50|both|15\n"
"G1ReservePercent|uint|10|product|0|50|both|11\n"
"G1RestoreRetainedRegionChunksPerWorker|uint|16|diagnostic|1|256|both|38\n"
"G1RetainRegionLiveThresholdPercent|uint|85|experimental|0|100|both|11\n"
"G1SATBBufferEnqueueingThresholdPercent|uintx|60|product|||both|12\n"
"G1SATBBufferEnqueueingThresholdPercent|uintx|60|product|0|100|both|15\n"
"G1SATBBufferEnqueueingThresholdPercent|uint|60|product|0|100|both|11\n"
"G1SATBBufferSize|intx|1024|product|||both|12\n"
"G1SATBBufferSize|size_t|1024|product|1|18446744073709551615|both|15\n"
"G1SATBBufferSize|size_t|1024|product|||both|11\n"
"G1ShrinkByPercentOfAvailable|uint|50|diagnostic|0|100|both|4\n"
"G1SummarizeConcMark|bool|false|diagnostic|||both|12\n"
"G1SummarizeRSetStats|bool|false|diagnostic|||both|12\n"
"G1SummarizeRSetStatsPeriod|intx|0|diagnostic|||both|12\n"
"G1SummarizeRSetStatsPeriod|intx|0|diagnostic|0|9223372036854775807|both|57\n"
"G1SummarizeRSetStatsPeriod|uintx|0|diagnostic|0|9223372036854775807|both|30\n"
"G1TraceConcRefinement|bool|false|diagnostic|||both|12\n"
"G1TraceEagerReclaimHumongousObjects|bool|false|experimental|||both|12\n"
"G1TraceStringSymbolTableScrubbing|bool|false|experimental|||both|12\n"
"G1UpdateBufferSize|intx|256|product|||both|12\n"
"G1UpdateBufferSize|size_t|256|product|1|1073741824|both|15\n"
"G1UpdateBufferSize|size_t|256|product|||both|17\n"
"G1UseAdaptiveConcRefinement|bool|true|product|||both|28\n"
"G1UseAdaptiveIHOP|bool|true|product|||both|9\n"
"G1UseConcMarkReferenceProcessing|bool|true|experimental|||both|12\n"
"G1UseConcRefinement|bool|true|diagnostic|||both|38\n"
"G1UsePreventiveGC|bool|true|diagnostic|||both|37\n"
"G1UsePreventiveGC|bool|false|diagnostic|||both|63\n"
"G1UseReferencePrecleaning|bool|true|experimental|||both|64\n"
"G1VerifyBitmaps|bool|false|diagnostic|||both|3\n"
"G1VerifyHeapRegionCodeRoots|bool|false|diagnostic|||both|22\n"
"G1VerifyRSetsDuringFullGC|bool|false|diagnostic|||both|74\n"
"GCCardSizeInBytes|uint|512|product|128|1024|both|38\n"
"GCDrainStackTargetSize|uintx|64|product|||both|23\n"
"GCDrainStackTargetSize|uint|64|product|0|8192|both|11\n"
"GCHeapFreeLimit|uintx|2|product|||both|12\n"
"GCHeapFreeLimit|uintx|2|product|0|100|both|15\n"
"GCHeapFreeLimit|uint|2|product|0|100|both|11\n"
"GCLockerEdenExpansionPercent|uintx|5|product|||both|12\n"
"GCLockerEdenExpansionPercent|uintx|5|product|0|100|both|15\n"
"GCLockerEdenExpansionPercent|uint|5|product|0|100|both|16\n"
"GCLockerInvokesConcurrent|bool|false|product|||both|20\n"
"GCLockerRetryAllocationCount|uintx|2|diagnostic|||both|75\n"
"GCLogFileSize|uintx|8192|product|||both|12\n"
"GCParallelVerificationEnabled|bool|true|diagnostic|||both|28\n"
"GCPauseIntervalMillis|uintx|0|product|||both|22\n"
"GCTaskTimeStampEntries|uintx|200|product|||both|12\n"
"GCTaskTimeStampEntries|uint|200|product|1|2147483647|both|45\n"
"GCTimeLimit|uintx|98|product|||both|12\n"
"GCTimeLimit|uintx|98|product|0|100|both|15\n"
"GCTimeLimit|uint|98|product|0|100|both|11\n"
"GCTimeRatio|uintx|99|product|||both|23\n"
"GCTimeRatio|uint|99|product|||both|11\n"
"GuaranteedAsyncDeflationInterval|intx|60000|diagnostic|0|2147483647|both|76\n"
"GuaranteedSafepointInterval|intx|1000|diagnostic|||both|12\n"
"GuaranteedSafepointInterval|intx|1000|diagnostic|0|2147483647|both|57\n"
"GuaranteedSafepointInterval|intx|0|diagnostic|0|2147483647|both|30\n"
"HandshakeALot|bool|false|diagnostic|||both|18\n"
"HandshakeTimeout|uint|0|diagnostic|||both|13\n"
"HeapBaseMinAddress|uintx|2147483648|pd product|||both|12\n"
"HeapBaseMinAddress|size_t|2147483648|pd product|||both|9\n"
"HeapDumpAfterFullGC|bool|false|manageable|||both|22\n"
"HeapDumpBeforeFullGC|bool|false|manageable|||both|22\n"
"HeapDumpGzipLevel|intx|0|manageable|0|9|both|77\n"
"HeapDumpGzipLevel|int|0|manageable|0|9|both|11\n"
"HeapDumpOnOutOfMemoryError|bool|false|manageable|||both|22\n"
"HeapDumpPath|ccstr||manageable|||both|22\n"
"HeapFirstMaximumCompactionCount|uintx|3|product|||both|59\n"
"HeapMaximumCompactionInterval|uintx|20|product|||both|14\n"
"HeapSearchSteps|uintx|3|product|1|18446744073709551615|both|9\n"
"HeapSizePerGCThread|uintx|87241520|product|||both|12\n"
"HeapSizePerGCThread|size_t|87241520|product|4096|18446744073709551615|both|55\n"
"HeapSizePerGCThread|size_t|43620760|product|4096|18446744073709551615|both|64\n"
"HotCodeCallLevel|uint|1|C2 experimental|||both|3\n"
"HotCodeHeap|bool|false|C2 experimental|||both|3\n"
"HotCodeHeapSize|size_t|0|experimental|||both|3\n"
"HotCodeIntervalSeconds|uint|300|C2 experimental|||both|3\n"
"HotCodeMaxSamplingMs|uint|15|C2 experimental|||both|3\n"
"HotCodeMinSamplingMs|uint|5|C2 experimental|||both|3\n"
"HotCodeSamplePercent|double|80.000000|C2 experimental|0.000|100.000|both|3\n"
"HotCodeSampleSeconds|uint|120|C2 experimental|||both|3\n"
"HotCodeStablePercent|double|5.000000|C2 experimental|||both|3\n"
"HotCodeStartupDelaySeconds|uint|120|C2 experimental|||both|3\n"
"HotMethodDetectionLimit|intx|100000|diagnostic|1|2147483647|both|21\n"
"IFGEdgesLimit|uint|10000000|C2 diagnostic|||both|4\n"
"IdealizeClearArrayNode|bool|true|C2 pd diagnostic|||both|9\n"
"IgnoreEmptyClassPaths|bool|false|product|||both|22\n"
"IgnoreUnrecognizedVMOptions|bool|false|product|||both|22\n"
"IgnoreUnverifiableClassesDuringDump|bool|false|diagnostic|||both|39\n"
"IgnoreUnverifiableClassesDuringDump|bool|true|diagnostic|||both|40\n"
"ImplicitNullChecks|bool|true|pd diagnostic|||both|9\n"
"IncreaseFirstTierCompileThresholdAt|uintx|50|product|||both|12\n"
"IncreaseFirstTierCompileThresholdAt|uintx|50|product|0|99|both|9\n"
"IncrementalInline|bool|true|C2 product|||both|22\n"
"IncrementalInlineForceCleanup|bool|false|C2 diagnostic|||both|18\n"
"IncrementalInlineMH|bool|true|C2 diagnostic|||both|18\n"
"IncrementalInlineVirtual|bool|true|C2 diagnostic|||both|18\n"
"InitArrayShortSize|intx|64|pd diagnostic|0|9223372036854775807|x86|9\n"
"InitArrayShortSize|intx|8|pd diagnostic|0|9223372036854775807|arm|9\n"
"InitialBootClassLoaderMetaspaceSize|uintx|4194304|product|||both|12\n"
"InitialBootClassLoaderMetaspaceSize|size_t|4194304|product|30720|2305843009213693951|both|45\n"
"InitialCodeCacheSize|uintx|2555904|pd product|||both|39\n"
"InitialCodeCacheSize|uintx|2555904|pd product|4096|18446744073709551615|both|49\n"
"InitialCodeCacheSize|size_t|2555904|pd product|4096|18446744073709551615|both|4\n"
"InitialHeapSize|uintx|0|product|||both|12\n"
"InitialHeapSize|size_t|0|product|||both|9\n"
"InitialRAMFraction|uintx|64|product|||both|12\n"
"InitialRAMFraction|uintx|64|product|1|18446744073709551615|both|57\n"
"InitialRAMPercentage|double|1.562500|product|||both|12\n"
"InitialRAMPercentage|double|1.562500|product|0.000|100.000|both|49\n"
"InitialRAMPercentage|double|0.000000|product|0.000|100.000|both|4\n"
"InitialSurvivorRatio|uintx|8|product|||both|75\n"
"InitialSurvivorRatio|uintx|8|product|3|18446744073709551615|both|0\n"
"InitialTenuringThreshold|uintx|7|product|||both|12\n"
"InitialTenuringThreshold|uintx|7|product|0|16|both|15\n"
"InitialTenuringThreshold|uint|7|product|0|16|both|11\n"
"InitiatingHeapOccupancyPercent|uintx|45|product|||both|12\n"
"InitiatingHeapOccupancyPercent|uintx|45|product|0|100|both|15\n"
"InitiatingHeapOccupancyPercent|uint|45|product|0|100|both|11\n"
"InjectGCWorkerCreationFailure|bool|false|diagnostic|||both|9\n"
"Inline|bool|true|product|||both|22\n"
"InlineArrayCopy|bool|true|diagnostic|||both|9\n"
"InlineCacheBufferSize|size_t|10240|experimental|||both|78\n"
"InlineClassNatives|bool|true|diagnostic|||both|9\n"
"InlineDataFile|ccstr||product|||both|22\n"
"InlineFrequencyCount|intx|100|pd diagnostic|0|2147483647|both|21\n"
"InlineFrequencyRatio|double|0.250000|diagnostic|||both|38\n"
"InlineMathNatives|bool|true|diagnostic|||both|9\n"
"InlineNIOCheckIndex|bool|true|C1 diagnostic|||both|21\n"
"InlineNatives|bool|true|diagnostic|||both|9\n"
"InlineNotify|bool|true|diagnostic|||both|55\n"
"InlineObjectCopy|bool|true|C2 diagnostic|||both|9\n"
"InlineObjectHash|bool|true|diagnostic|||both|9\n"
"InlineReflectionGetCallerClass|bool|true|C2 diagnostic|||both|9\n"
"InlineSecondarySupersTest|bool|true|diagnostic|||both|79\n"
"InlineSecondarySupersTest|bool|true|C2 diagnostic|||both|1\n"
"InlineSmallCode|intx|1000|pd product|||both|12\n"
"InlineSmallCode|intx|1000|pd product|0|2147483647|both|45\n"
"InlineSmallCode|intx|1000|C2 pd product|0|2147483647|both|18\n"
"InlineSynchronizedMethods|bool|true|C1 product|||both|22\n"
"InlineThreadNatives|bool|true|diagnostic|||both|9\n"
"InlineUnsafeOps|bool|true|diagnostic|||both|9\n"
"InsertMemBarAfterArraycopy|bool|true|C2 product|||both|20\n"
"IntelJccErratumMitigation|bool|true|ARCH diagnostic|||x86|80\n"
"IntelJccErratumMitigation|bool|false|ARCH diagnostic|||x86|81\n"
"InteriorEntryAlignment|intx|16|C2 pd product|||both|22\n"
"InterpreterProfilePercentage|intx|33|product|||both|12\n"
"InterpreterProfilePercentage|intx|33|product|0|100|both|9\n"
"JNIDetachReleasesMonitors|bool|true|product|||both|12\n"
"JVMCICompilerIdleDelay|uint|1000|JVMCI experimental|0|2147483647|both|54\n"
"JVMCICounterSize|intx|0|JVMCI experimental|0|2147483647|both|5\n"
"JVMCICounterSize|intx|0|JVMCI experimental|0|1000000|both|82\n"
"JVMCICounterSize|intx|0|C1 experimental|0|1000000|both|25\n"
"JVMCICountersExcludeCompiler|bool|true|JVMCI experimental|||both|83\n"
"JVMCICountersExcludeCompiler|bool|true|C1 experimental|||both|25\n"
"JVMCIEventLogLevel|intx|1|JVMCI experimental|0|4|both|84\n"
"JVMCIEventLogLevel|intx|1|C1 experimental|0|4|both|25\n"
"JVMCIHostThreads|intx|1|JVMCI experimental|1|2147483647|both|83\n"
"JVMCIHostThreads|intx|1|C1 experimental|1|2147483647|both|25\n"
"JVMCILibDumpJNIConfig|ccstr||JVMCI experimental|||both|84\n"
"JVMCILibDumpJNIConfig|ccstr||C1 experimental|||both|25\n"
"JVMCILibPath|ccstr||JVMCI experimental|||both|84\n"
"JVMCILibPath|ccstr||C1 experimental|||both|25\n"
"JVMCINMethodSizeLimit|intx|655360|JVMCI experimental|||both|5\n"
"JVMCINMethodSizeLimit|intx|655360|JVMCI experimental|0|2147483647|both|82\n"
"JVMCINMethodSizeLimit|intx|655360|C1 experimental|0|2147483647|both|25\n"
"JVMCINativeLibraryErrorFile|ccstr||C1 experimental|||both|25\n"
"JVMCINativeLibraryErrorFile|ccstr||JVMCI experimental|||both|85\n"
"JVMCINativeLibraryThreadFraction|double|0.330000|C1 experimental|0.000|1.000|both|25\n"
"JVMCINativeLibraryThreadFraction|double|0.660000|JVMCI experimental|0.000|1.000|both|85\n"
"JVMCIPrintProperties|bool|false|JVMCI experimental|||both|27\n"
"JVMCIThreads|intx|1|JVMCI experimental|1|2147483647|both|83\n"
"JVMCIThreads|intx|1|C1 experimental|1|2147483647|both|25\n"
"JVMCIThreadsPerNativeLibraryRuntime|uint|1|JVMCI experimental|0|2147483647|both|54\n"
"JVMCITraceLevel|intx|0|JVMCI experimental|||both|5\n"
"JVMCITraceLevel|intx|0|JVMCI experimental|0|6|both|6\n"
"JVMCITraceLevel|intx|0|JVMCI experimental|0|4|both|84\n"
"JVMCITraceLevel|intx|0|C1 experimental|0|4|both|25\n"
"JavaMonitorsInStackTrace|bool|true|product|||both|22\n"
"JavaPriority10_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority10_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority10_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority10_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority1_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority1_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority1_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority1_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority2_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority2_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority2_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority2_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority3_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority3_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority3_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority3_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority4_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority4_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority4_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority4_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority5_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority5_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority5_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority5_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority6_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority6_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority6_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority6_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority7_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority7_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority7_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority7_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority8_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority8_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority8_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority8_To_OSPriority|int|-1|product|||both|0\n"
"JavaPriority9_To_OSPriority|intx|-1|product|||both|12\n"
"JavaPriority9_To_OSPriority|intx|-1|product|-1|127|both|21\n"
"JavaPriority9_To_OSPriority|int|-1|product|-1|127|both|86\n"
"JavaPriority9_To_OSPriority|int|-1|product|||both|0\n"
"LIRFillDelaySlots|bool|false|C1 pd product|||both|20\n"
"LargePageHeapSizeThreshold|uintx|134217728|product|||both|12\n"
"LargePageHeapSizeThreshold|size_t|134217728|product|||both|9\n"
"LargePageSizeInBytes|uintx|0|product|||both|12\n"
"LargePageSizeInBytes|size_t|0|product|||both|9\n"
"LazyBootClassLoader|bool|true|product|||both|12\n"
"LibJVMCICompilerThreadHidden|bool|true|C1 experimental|||both|73\n"
"LibJVMCICompilerThreadHidden|bool|true|JVMCI experimental|||both|85\n"
"LightweightFastLockingSpins|int|13|diagnostic|1|30|both|87\n"
"LiveNodeCountInliningCutoff|intx|40000|C2 product|||both|12\n"
"LiveNodeCountInliningCutoff|intx|40000|C2 product|0|536870911|both|9\n"
"LoadExecStackDllInVMThread|bool|true|product|||both|22\n"
"LockingMode|int|1|experimental|0|2|both|88\n"
"LockingMode|int|1|product|0|2|both|16\n"
"LockingMode|int|2|product|0|2|both|89\n"
"LogClassLoadingCauseFor|ccstr||product|||both|11\n"
"LogCompilation|bool|false|diagnostic|||both|22\n"
"LogEvents|bool|true|diagnostic|||both|22\n"
"LogEventsBufferEntries|uintx|10|diagnostic|||both|12\n"
"LogEventsBufferEntries|uintx|10|diagnostic|1|1048576|both|5\n"
"LogEventsBufferEntries|uintx|20|diagnostic|1|1048576|both|90\n"
"LogEventsBufferEntries|int|20|diagnostic|1|1048576|both|11\n"
"LogFile|ccstr||diagnostic|||both|22\n"
"LogJFR|bool|false|product|||both|91\n"
"LogTouchedMethods|bool|false|diagnostic|||both|21\n"
"LogVMOutput|bool|false|diagnostic|||both|22\n"
"LoopLimitCheck|bool|true|C2 diagnostic|||both|12\n"
"LoopMaxUnroll|intx|16|C2 product|||both|12\n"
"LoopMaxUnroll|intx|16|C2 product|0|2147483647|both|9\n"
"LoopMultiversioning|bool|true|C2 diagnostic|||both|0\n"
"LoopOptsCount|intx|43|C2 product|||both|12\n"
"LoopOptsCount|intx|43|C2 product|5|43|both|42\n"
"LoopOptsCount|intx|43|C2 product|5|2147483647|both|1\n"
"LoopPeeling|uint|1|C2 diagnostic|0|2|both|3\n"
"LoopPercentProfileLimit|intx|30|C2 pd product|10|100|both|50\n"
"LoopPercentProfileLimit|intx|10|C2 pd product|10|100|both|92\n"
"LoopStripMiningIter|uintx|0|C2 product|||both|93\n"
"LoopStripMiningIter|uintx|0|product|||both|25\n"
"LoopStripMiningIterShortLoop|uintx|0|C2 product|||both|93\n"
"LoopStripMiningIterShortLoop|uintx|0|product|||both|25\n"
"LoopUnrollLimit|intx|60|C2 pd product|||both|12\n"
"LoopUnrollLimit|intx|60|C2 pd product|0|536870911|both|9\n"
"LoopUnrollMin|intx|4|C2 product|||both|12\n"
"LoopUnrollMin|intx|4|C2 product|0|2147483647|both|9\n"
"LoopUnswitching|bool|true|C2 product|||both|22\n"
"MallocLimit|ccstr||diagnostic|||both|38\n"
"MallocMaxTestWords|uintx|0|diagnostic|||both|74\n"
"MallocVerifyInterval|intx|0|diagnostic|||both|12\n"
"MallocVerifyStart|intx|0|diagnostic|||both|12\n"
"ManagementServer|bool|false|product|||both|22\n"
"MarkStackSize|uintx|4194304|product|||both|12\n"
"MarkStackSize|size_t|4194304|product|||both|45\n"
"MarkStackSize|size_t|4194304|product|1|2147483646|both|18\n"
"MarkStackSizeMax|uintx|536870912|product|||both|12\n"
"MarkStackSizeMax|size_t|536870912|product|1|2147483646|both|9\n"
"MarkSweepAlwaysCompactCount|uintx|4|product|||both|12\n"
"MarkSweepAlwaysCompactCount|uint|4|product|1|4294967295|both|9\n"
"MarkSweepDeadRatio|uintx|5|product|||both|12\n"
"MarkSweepDeadRatio|uintx|5|product|0|100|both|15\n"
"MarkSweepDeadRatio|uint|5|product|0|100|both|11\n"
"MaxBCEAEstimateLevel|intx|5|product|||both|12\n"
"MaxBCEAEstimateLevel|intx|5|product|0|2147483647|both|9\n"
"MaxBCEAEstimateSize|intx|150|product|||both|12\n"
"MaxBCEAEstimateSize|intx|150|product|0|2147483647|both|9\n"
"MaxDirectMemorySize|uintx|0|product|||both|12\n"
"MaxDirectMemorySize|uint64_t|0|product|0|9223372036854775807|both|9\n"
"MaxFDLimit|bool|true|product|||both|22\n"
"MaxGCMinorPauseMillis|uintx|18446744073709551615|product|||both|94\n"
"MaxGCPauseMillis|uintx|18446744073709551615|product|||both|12\n"
"MaxGCPauseMillis|uintx|18446744073709551614|product|1|18446744073709551614|both|9\n"
"MaxHeapFreeRatio|uintx|70|manageable|||both|12\n"
"MaxHeapFreeRatio|uintx|70|manageable|0|100|both|9\n"
"MaxHeapSize|uintx|130862280|product|||both|12\n"
"MaxHeapSize|size_t|130862280|product|||both|9\n"
"MaxInlineLevel|intx|9|product|||both|12\n"
"MaxInlineLevel|intx|9|product|0|2147483647|both|50\n"
"MaxInlineLevel|intx|15|product|0|2147483647|both|95\n"
"MaxInlineLevel|intx|15|C2 product|0|2147483647|both|18\n"
"MaxInlineSize|intx|35|product|||both|12\n"
"MaxInlineSize|intx|35|product|0|2147483647|both|45\n"
"MaxInlineSize|intx|35|C2 product|0|2147483647|both|18\n"
"MaxJNILocalCapacity|intx|65536|product|||both|22\n"
"MaxJavaStackTraceDepth|intx|1024|product|||both|12\n"
"MaxJavaStackTraceDepth|intx|1024|product|0|1073741823|both|15\n"
"MaxJavaStackTraceDepth|int|1024|product|0|1073741823|both|11\n"
"MaxJumpTableSize|intx|65000|C2 product|||both|12\n"
"MaxJumpTableSize|intx|65000|C2 product|0|9223372036854775807|both|9\n"
"MaxJumpTableSparseness|intx|5|C2 product|||both|12\n"
"MaxJumpTableSparseness|intx|5|C2 product|0|2305843009213693951|both|9\n"
"MaxLabelRootDepth|intx|1100|C2 product|||both|12\n"
"MaxLabelRootDepth|intx|1100|C2 product|100|2147483647|both|9\n"
"MaxLoopPad|intx|15|C2 product|||both|12\n"
"MaxLoopPad|intx|15|C2 product|0|2147483647|both|9\n"
"MaxMetaspaceExpansion|uintx|5452592|product|||both|12\n"
"MaxMetaspaceExpansion|size_t|5452592|product|||both|9\n"
"MaxMetaspaceFreeRatio|uintx|70|product|||both|12\n"
"MaxMetaspaceFreeRatio|uintx|70|product|0|100|both|15\n"
"MaxMetaspaceFreeRatio|uint|70|product|0|100|both|11\n"
"MaxMetaspaceSize|uintx|18446744073709551615|product|||both|12\n"
"MaxMetaspaceSize|size_t|18446744073709551615|product|||both|9\n"
"MaxNewSize|uintx|18446744073709551615|product|||both|12\n"
"MaxNewSize|size_t|18446744073709551615|product|||both|9\n"
"MaxNodeLimit|intx|80000|C2 product|||both|12\n"
"MaxNodeLimit|intx|80000|C2 product|1000|715827882|both|9\n"
"MaxRAM|uint64_t|137438953472|pd product|||both|14\n"
"MaxRAM|uint64_t|0|product|||both|69\n"
"MaxRAMFraction|uintx|4|product|||both|12\n"
"MaxRAMFraction|uintx|4|product|1|18446744073709551615|both|57\n"
"MaxRAMPercentage|double|25.000000|product|||both|12\n"
"MaxRAMPercentage|double|25.000000|product|0.000|100.000|both|13\n"
"MaxRecursiveInlineLevel|intx|1|product|||both|12\n"
"MaxRecursiveInlineLevel|intx|1|product|0|2147483647|both|45\n"
"MaxRecursiveInlineLevel|intx|1|C2 product|0|2147483647|both|18\n"
"MaxTenuringThreshold|uintx|15|product|||both|12\n"
"MaxTenuringThreshold|uintx|15|product|0|16|both|15\n"
"MaxTenuringThreshold|uint|15|product|0|16|both|11\n"
"MaxTrivialSize|intx|6|product|||both|12\n"
"MaxTrivialSize|intx|6|product|0|2147483647|both|45\n"
"MaxTrivialSize|intx|6|C2 product|0|2147483647|both|18\n"
"MaxVectorSize|intx|32|C2 product|||both|12\n"
"MaxVectorSize|intx|64|C2 product|0|2147483647|both|9\n"
"MergeStores|bool|true|C2 diagnostic|||both|30\n"
"MetaspaceGuardAllocations|bool|false|diagnostic|||both|37\n"
"MetaspaceHandleDeallocations|bool|true|diagnostic|||both|37\n"
"MetaspaceReclaimPolicy|ccstr|balanced|product|||both|96\n"
"MetaspaceSize|uintx|21810376|pd product|||both|12\n"
"MetaspaceSize|size_t|21810376|pd product|||both|45\n"
"MetaspaceSize|size_t|22020096|product|||both|18\n"
"MethodFlushing|bool|true|product|||both|22\n"
"MethodProfileWidth|intx|0|JVMCI experimental|||both|45\n"
"MinHeapDeltaBytes|uintx|170392|product|||both|12\n"
"MinHeapDeltaBytes|size_t|170392|product|||both|97\n"
"MinHeapDeltaBytes|size_t|170392|product|0|9223372036854775808|both|0\n"
"MinHeapFreeRatio|uintx|40|manageable|||both|12\n"
"MinHeapFreeRatio|uintx|40|manageable|0|100|both|9\n"
"MinHeapSize|size_t|0|product|||both|18\n"
"MinInlineFrequencyRatio|double|0.008500|diagnostic|||both|38\n"
"MinInliningThreshold|intx|250|product|||both|12\n"
"MinInliningThreshold|intx|250|product|0|2147483647|both|21\n"
"MinJumpTableSize|intx|10|C2 pd product|||both|12\n"
"MinJumpTableSize|intx|10|C2 pd product|0|9223372036854775807|both|9\n"
"MinMetaspaceExpansion|uintx|340784|product|||both|12\n"
"MinMetaspaceExpansion|size_t|340784|product|||both|9\n"
"MinMetaspaceFreeRatio|uintx|40|product|||both|12\n"
"MinMetaspaceFreeRatio|uintx|40|product|0|99|both|15\n"
"MinMetaspaceFreeRatio|uint|40|product|0|99|both|11\n"
"MinPassesBeforeFlush|intx|10|diagnostic|0|9223372036854775807|both|9\n"
"MinRAMFraction|uintx|2|product|||both|12\n"
"MinRAMFraction|uintx|2|product|1|18446744073709551615|both|57\n"
"MinRAMPercentage|double|50.000000|product|||both|12\n"
"MinRAMPercentage|double|50.000000|product|0.000|100.000|both|13\n"
"MinSurvivorRatio|uintx|3|product|||both|12\n"
"MinSurvivorRatio|uintx|3|product|3|18446744073709551615|both|9\n"
"MinTLABSize|uintx|2048|product|||both|12\n"
"MinTLABSize|size_t|2048|product|1|9223372036854775807|both|9\n"
"MonitorBound|intx|0|product|||both|12\n"
"MonitorBound|intx|0|product|0|2147483647|both|45\n"
"MonitorDeflationMax|intx|1000000|diagnostic|1024|2147483647|both|18\n"
"MonitorInUseLists|bool|false|product|||both|12\n"
"MonitorInUseLists|bool|true|product|||both|45\n"
"MonitorUnlinkBatch|intx|500|diagnostic|1|2147483647|both|98\n"
"MonitorUsedDeflationThreshold|intx|90|experimental|0|100|both|40\n"
"MonitorUsedDeflationThreshold|intx|90|diagnostic|0|100|both|77\n"
"MonitorUsedDeflationThreshold|int|90|diagnostic|0|100|both|11\n"
"MultiArrayExpandLimit|intx|6|C2 product|||both|12\n"
"MultiArrayExpandLimit|intx|6|C2 product|0|2147483647|both|9\n"
"MustCallLoadClassInternal|bool|false|product|||both|48\n"
"NMethodRelocation|bool|false|experimental|||both|4\n"
"NUMAChunkResizeWeight|uintx|20|product|||both|12\n"
"NUMAChunkResizeWeight|uintx|20|product|0|100|both|9\n"
"NUMAInterleaveGranularity|uintx|2097152|product|||both|12\n"
"NUMAInterleaveGranularity|size_t|2097152|product|4096|8796093022208|both|9\n"
"NUMAPageScanRate|uintx|256|product|||both|94\n"
"NUMASpaceResizeRate|uintx|1073741824|product|||both|12\n"
"NUMASpaceResizeRate|size_t|1073741824|product|||both|9\n"
"NUMAStats|bool|false|product|||both|22\n"
"NativeMemoryTracking|ccstr|off|product|||both|22\n"
"NativeMonitorFlags|intx|0|experimental|||both|48\n"
"NativeMonitorSpinLimit|intx|20|experimental|||both|48\n"
"NativeMonitorTimeout|intx|-1|experimental|||both|48\n"
"NearCpool|bool|true|ARCH product|||arm|23\n"
"NeedsDeoptSuspend|bool|false|pd product|||both|20\n"
"NeoverseN1ICacheErratumMitigation|bool|false|ARCH diagnostic|||arm|3\n"
"NeverActAsServerClassMachine|bool|false|pd product|||both|26\n"
"NeverTenure|bool|false|product|||both|22\n"
"NewRatio|uintx|2|product|||both|12\n"
"NewRatio|uintx|2|product|0|18446744073709551614|both|9\n"
"NewSize|uintx|1363144|product|||both|12\n"
"NewSize|size_t|1363144|product|||both|9\n"
"NewSizeThreadIncrease|uintx|5320|pd product|||both|12\n"
"NewSizeThreadIncrease|size_t|5320|pd product|||both|27\n"
"NmethodSweepActivity|intx|10|product|||both|12\n"
"NmethodSweepActivity|intx|10|product|0|2000|both|21\n"
"NmethodSweepActivity|intx|4|product|0|2000|both|38\n"
"NmethodSweepCheckInterval|intx|5|product|||both|12\n"
"NmethodSweepFraction|intx|16|product|||both|12\n"
"NoAsyncDeflationProgressMax|uintx|3|diagnostic|||both|18\n"
"NodeLimitFudgeFactor|intx|2000|C2 product|||both|22\n"
"NonNMethodCodeHeapSize|uintx|5242880|pd product|||both|43\n"
"NonNMethodCodeHeapSize|uintx|5242880|pd product|4096|18446744073709551615|both|49\n"
"NonNMethodCodeHeapSize|size_t|5242880|pd product|4096|18446744073709551615|both|4\n"
"NonProfiledCodeHeapSize|uintx|22020096|pd product|||both|99\n"
"NonProfiledCodeHeapSize|size_t|22020096|pd product|||both|4\n"
"NumberOfGCLogFiles|uintx|0|product|||both|12\n"
"NumberOfLoopInstrToAlign|intx|4|C2 product|||both|12\n"
"NumberOfLoopInstrToAlign|intx|4|C2 product|0|2147483647|both|9\n"
"ObjectAlignmentInBytes|intx|8|lp64_product|||both|12\n"
"ObjectAlignmentInBytes|intx|8|lp64_product|8|256|both|45\n"
"ObjectAlignmentInBytes|intx|8|product lp64_product|8|256|both|37\n"
"ObjectAlignmentInBytes|int|8|product lp64_product|8|256|both|38\n"
"ObjectCountCutOffPercent|double|0.500000|experimental|||both|12\n"
"ObjectCountCutOffPercent|double|0.500000|experimental|0.000|100.000|both|9\n"
"OldPLABSize|uintx|1024|product|||both|12\n"
"OldPLABSize|size_t|1024|product|||both|9\n"
"OldPLABWeight|uintx|50|product|||both|12\n"
"OldPLABWeight|uintx|50|product|0|100|both|45\n"
"OldSize|uintx|5452592|product|||both|12\n"
"OldSize|size_t|5452592|product|||both|42\n"
"OmitStackTraceInFastThrow|bool|true|product|||both|22\n"
"OnError|ccstrlist||product|||both|22\n"
"OnOutOfMemoryError|ccstrlist||product|||both|22\n"
"OnSpinWaitDelay|uint|40|ARCH diagnostic|1|1000|arm|3\n"
"OnSpinWaitInst|ccstr|none|ARCH diagnostic|||arm|77\n"
"OnSpinWaitInst|ccstr|yield|ARCH diagnostic|||arm|11\n"
"OnSpinWaitInstCount|uint|1|ARCH diagnostic|1|99|arm|18\n"
"OnStackReplacePercentage|intx|140|pd product|||both|22\n"
"OptimizeExpensiveOps|bool|true|C2 diagnostic|||both|22\n"
"OptimizeFill|bool|true|C2 product|||both|22\n"
"OptimizePtrCompare|bool|true|C2 product|||both|22\n"
"OptimizeReachabilityFences|bool|true|C2 diagnostic|||both|3\n"
"OptimizeStringConcat|bool|true|C2 product|||both|22\n"
"OptimizeUnstableIf|bool|true|C2 diagnostic|||both|38\n"
"OptoBundling|bool|false|C2 pd product|||both|22\n"
"OptoLoopAlignment|intx|16|pd product|||both|12\n"
"OptoLoopAlignment|intx|16|pd product|1|16|both|21\n"
"OptoLoopAlignment|intx|16|pd product|1|128|both|38\n"
"OptoRegScheduling|bool|false|C2 pd product|||arm|9\n"
"OptoRegScheduling|bool|true|C2 pd product|||x86|9\n"
"OptoScheduling|bool|false|C2 pd product|||both|22\n"
"OverrideVMProperties|bool|false|product|||both|100\n"
"PLABWeight|uintx|75|product|||both|12\n"
"PLABWeight|uintx|75|product|0|100|both|15\n"
"PLABWeight|uint|75|product|0|100|both|11\n"
"PSChunkLargeArrays|bool|true|product|||both|26\n"
"ParGCArrayScanChunk|intx|50|product|||both|12\n"
"ParGCArrayScanChunk|int|50|product|1|715827882|both|9\n"
"ParGCCardsPerStrideChunk|intx|256|diagnostic|||both|12\n"
"ParGCCardsPerStrideChunk|intx|256|diagnostic|1|9223372036854775807|both|45\n"
"ParGCDesiredObjsFromOverflowList|uintx|20|product|||both|20\n"
"ParGCStridesPerThread|uintx|2|diagnostic|||both|12\n"
"ParGCStridesPerThread|uintx|2|diagnostic|1|18446744073709551615|both|45\n"
"ParGCTrimOverflow|bool|true|product|||both|20\n"
"ParGCUseLocalOverflow|bool|false|product|||both|20\n"
"ParallelGCBufferWastePct|uintx|10|product|||both|12\n"
"ParallelGCBufferWastePct|uintx|10|product|0|100|both|15\n"
"ParallelGCBufferWastePct|uint|10|product|0|100|both|11\n"
"ParallelGCRetainPLAB|bool|false|diagnostic|||both|12\n"
"ParallelGCThreads|uintx|0|product|||both|12\n"
"ParallelGCThreads|uint|0|product|||both|15\n"
"ParallelGCThreads|uint|0|product|0|2147483647|both|11\n"
"ParallelGCVerbose|bool|false|product|||both|12\n"
"ParallelOldDeadWoodLimiterMean|uintx|50|product|||both|12\n"
"ParallelOldDeadWoodLimiterMean|uintx|50|product|0|100|both|55\n"
"ParallelOldDeadWoodLimiterMean|size_t|50|product|0|100|both|101\n"
"ParallelOldDeadWoodLimiterStdDev|uintx|80|product|||both|12\n"
"ParallelOldDeadWoodLimiterStdDev|uintx|80|product|0|100|both|55\n"
"ParallelOldDeadWoodLimiterStdDev|size_t|80|product|0|100|both|101\n"
"ParallelRefProcBalancingEnabled|bool|true|product|||both|26\n"
"ParallelRefProcEnabled|bool|false|product|||both|26\n"
"PartialPeelAtUnsignedTests|bool|true|C2 product|||both|22\n"
"PartialPeelLoop|bool|true|C2 product|||both|22\n"
"PartialPeelNewPhiDelta|intx|0|C2 product|||both|12\n"
"PartialPeelNewPhiDelta|intx|0|C2 product|0|2147483647|both|9\n"
"PauseAtExit|bool|false|diagnostic|||both|22\n"
"PauseAtStartup|bool|false|diagnostic|||both|22\n"
"PauseAtStartupFile|ccstr||diagnostic|||both|22\n"
"PausePadding|uintx|1|product|||both|23\n"
"PausePadding|uint|1|product|||both|17\n"
"PerBytecodeRecompilationCutoff|intx|200|product|||both|12\n"
"PerBytecodeRecompilationCutoff|intx|200|product|-1|9223372036854775807|both|9\n"
"PerBytecodeTrapLimit|intx|4|product|||both|12\n"
"PerBytecodeTrapLimit|intx|4|product|0|2147483647|both|9\n"
"PerMethodRecompilationCutoff|intx|400|product|||both|12\n"
"PerMethodRecompilationCutoff|intx|400|product|-1|9223372036854775807|both|9\n"
"PerMethodSpecTrapLimit|intx|5000|experimental|||both|12\n"
"PerMethodSpecTrapLimit|intx|5000|experimental|0|2147483647|both|9\n"
"PerMethodTrapLimit|intx|100|product|||both|12\n"
"PerMethodTrapLimit|intx|100|product|0|2147483647|both|9\n"
"PerfAllowAtExitRegistration|bool|false|product|||both|22\n"
"PerfBypassFileSystemCheck|bool|false|product|||both|22\n"
"PerfDataMemorySize|intx|32768|product|||both|12\n"
"PerfDataMemorySize|intx|32768|product|128|2097152|both|21\n"
"PerfDataMemorySize|int|32768|product|128|2097152|both|38\n"
"PerfDataSamplingInterval|intx|50|product|||both|12\n"
"PerfDataSamplingInterval|intx|50|product|10|2147483647|both|15\n"
"PerfDataSamplingInterval|int|50|product|10|2147483647|both|102\n"
"PerfDataSaveFile|ccstr||product|||both|22\n"
"PerfDataSaveToFile|bool|false|product|||both|22\n"
"PerfDisableSharedMem|bool|false|product|||both|22\n"
"PerfMaxStringConstLength|intx|1024|product|||both|12\n"
"PerfMaxStringConstLength|intx|1024|product|32|32768|both|21\n"
"PerfMaxStringConstLength|int|1024|product|32|32768|both|38\n"
"PostLoopMultiversioning|bool|false|C2 experimental|||both|15\n"
"PostVirtualThreadCompatibleLifecycleEvents|bool|true|experimental|||both|63\n"
"PreInflateSpin|intx|10|pd product|||both|12\n"
"PreTouchParallelChunkSize|size_t|1073741824|product|1|9223372036854775807|both|45\n"
"PreTouchParallelChunkSize|size_t|4194304|pd product|4096|9223372036854775807|both|18\n"
"PredictedLoadedClassCount|intx|0|experimental|||both|39\n"
"PreferContainerQuotaForCPUCount|bool|true|product|||both|103\n"
"PreferInterpreterNativeStubs|bool|false|pd product|||both|22\n"
"PrefetchCopyIntervalInBytes|intx|-1|product|||both|12\n"
"PrefetchCopyIntervalInBytes|intx|-1|product|-1|2147483647|both|9\n"
"PrefetchFieldsAhead|intx|-1|product|||both|12\n"
"PrefetchFieldsAhead|intx|-1|product|-1|2147483647|both|21\n"
"PrefetchScanIntervalInBytes|intx|-1|product|||both|12\n"
"PrefetchScanIntervalInBytes|intx|-1|product|-1|2147483647|both|9\n"
"PreserveAllAnnotations|bool|false|product|||both|59\n"
"PreserveFramePointer|bool|false|pd product|||both|22\n"
"PreserveReachabilityFencesOnConstants|bool|false|C2 diagnostic|||both|3\n"
"PretenureSizeThreshold|uintx|0|product|||both|12\n"
"PretenureSizeThreshold|size_t|0|product|||both|99\n"
"PrintAOT|bool|false|product|||both|5\n"
"PrintAOT|bool|false|experimental|||both|6\n"
"PrintActiveCpus|bool|false|diagnostic|||both|12\n"
"PrintAdapterHandlers|bool|false|diagnostic|||both|22\n"
"PrintAdaptiveSizePolicy|bool|false|product|||both|12\n"
"PrintAssembly|bool|false|diagnostic|||both|22\n"
"PrintAssemblyOptions|ccstr||diagnostic|||both|22\n"
"PrintBiasedLockingStatistics|bool|false|diagnostic|||both|28\n"
"PrintBootstrap|bool|true|JVMCI experimental|||both|83\n"
"PrintBootstrap|bool|true|C1 experimental|||both|25\n"
"PrintCMSInitiationStatistics|bool|false|product|||both|12\n"
"PrintCMSStatistics|intx|0|product|||both|12\n"
"PrintClassHistogram|bool|false|manageable|||both|22\n"
"PrintClassHistogramAfterFullGC|bool|false|manageable|||both|12\n"
"PrintClassHistogramBeforeFullGC|bool|false|manageable|||both|12\n"
"PrintCodeCache|bool|false|product|||both|22\n"
"PrintCodeCacheOnCompilation|bool|false|product|||both|22\n"
"PrintCodeHeapAnalytics|bool|false|diagnostic|||both|18\n"
"PrintCommandLineFlags|bool|false|product|||both|22\n"
"PrintCompilation|bool|false|product|||both|22\n"
"PrintCompilation2|bool|false|diagnostic|||both|22\n"
"PrintCompilerMemoryStatisticsAtExit|bool|false|diagnostic|||both|0\n"
"PrintCompressedOopsMode|bool|false|diagnostic|||both|12\n"
"PrintConcurrentLocks|bool|false|manageable|||both|22\n"
"PrintContainerInfo|bool|false|diagnostic|||both|12\n"
"PrintDTraceDOF|bool|false|diagnostic|||both|12\n"
"PrintExtendedThreadInfo|bool|false|product|||both|64\n"
"PrintFLSCensus|intx|0|product|||both|12\n"
"PrintFLSStatistics|intx|0|product|||both|12\n"
"PrintFlagsFinal|bool|false|product|||both|22\n"
"PrintFlagsInitial|bool|false|product|||both|22\n"
"PrintFlagsRanges|bool|false|product|||both|9\n"
"PrintGC|bool|false|manageable|||both|12\n"
"PrintGC|bool|false|product|||both|9\n"
"PrintGCApplicationConcurrentTime|bool|false|product|||both|12\n"
"PrintGCApplicationStoppedTime|bool|false|product|||both|12\n"
"PrintGCCause|bool|true|product|||both|12\n"
"PrintGCDateStamps|bool|false|manageable|||both|12\n"
"PrintGCDetails|bool|false|manageable|||both|12\n"
"PrintGCDetails|bool|false|product|||both|9\n"
"PrintGCID|bool|false|manageable|||both|12\n"
"PrintGCTaskTimeStamps|bool|false|product|||both|12\n"
"PrintGCTimeStamps|bool|false|manageable|||both|12\n"
"PrintHeapAtGC|bool|false|product rw|||both|12\n"
"PrintHeapAtGCExtended|bool|false|product rw|||both|12\n"
"PrintHeapAtSIGBREAK|bool|true|product|||both|22\n"
"PrintInlining|bool|false|diagnostic|||both|22\n"
"PrintInterpreter|bool|false|diagnostic|||both|22\n"
"PrintIntrinsics|bool|false|C2 diagnostic|||both|22\n"
"PrintJNIGCStalls|bool|false|product|||both|12\n"
"PrintJNIResolving|bool|false|product|||both|20\n"
"PrintMemoryMapAtExit|bool|false|diagnostic|||both|1\n"
"PrintMetaspaceStatisticsAtExit|bool|false|diagnostic|||both|92\n"
"PrintMethodData|bool|false|diagnostic|||both|9\n"
"PrintMethodFlushingStatistics|bool|false|diagnostic|||both|94\n"
"PrintMethodHandleStubs|bool|false|diagnostic|||both|22\n"
"PrintNMTStatistics|bool|false|diagnostic|||both|22\n"
"PrintNMethods|bool|false|diagnostic|||both|22\n"
"PrintNativeNMethods|bool|false|diagnostic|||both|22\n"
"PrintOldPLAB|bool|false|product|||both|12\n"
"PrintOopAddress|bool|false|product|||both|12\n"
"PrintOptoAssembly|bool|false|C2 diagnostic|||both|9\n"
"PrintPLAB|bool|false|product|||both|12\n"
"PrintParallelOldGCPhaseTimes|bool|false|product|||both|12\n"
"PrintPreciseBiasedLockingStatistics|bool|false|C2 diagnostic|||both|28\n"
"PrintPreciseRTMLockingStatistics|bool|false|C2 diagnostic|||both|59\n"
"PrintPromotionFailure|bool|false|product|||both|12\n"
"PrintReferenceGC|bool|false|product|||both|12\n"
"PrintSafepointStatistics|bool|false|product|||both|20\n"
"PrintSafepointStatisticsCount|intx|300|product|||both|12\n"
"PrintSafepointStatisticsCount|intx|300|product|1|9223372036854775807|both|45\n"
"PrintSafepointStatisticsTimeout|intx|-1|product|||both|12\n"
"PrintSafepointStatisticsTimeout|intx|-1|product|-1|9223372036854|both|45\n"
"PrintSharedArchiveAndExit|bool|false|product|||both|46\n"
"PrintSharedArchiveAndExit|bool|false|JVMCI product|||both|25\n"
"PrintSharedDictionary|bool|false|product|||both|28\n"
"PrintSharedSpaces|bool|false|product|||both|39\n"
"PrintSignatureHandlers|bool|false|diagnostic|||both|22\n"
"PrintStringDeduplicationStatistics|bool|false|product|||both|12\n"
"PrintStringTableStatistics|bool|false|product|||both|22\n"
"PrintStubCode|bool|false|diagnostic|||both|22\n"
"PrintTLAB|bool|false|product|||both|12\n"
"PrintTenuringDistribution|bool|false|product|||both|12\n"
"PrintTieredEvents|bool|false|product|||both|22\n"
"PrintTouchedMethodsAtExit|bool|false|diagnostic|||both|21\n"
"PrintVMInfoAtExit|bool|false|diagnostic|||both|0\n"
"PrintVMOptions|bool|false|product|||both|22\n"
"PrintVMQWaitTime|bool|false|product|||both|20\n"
"PrintWarnings|bool|true|product|||both|22\n"
"ProcessDistributionStride|uintx|4|product|||both|94\n"
"ProfileDynamicTypes|bool|true|C2 diagnostic|||both|22\n"
"ProfileExceptionHandlers|bool|true|product|||both|11\n"
"ProfileInterpreter|bool|true|pd product|||both|22\n"
"ProfileIntervals|bool|false|product|||both|20\n"
"ProfileIntervalsTicks|intx|100|product|||both|12\n"
"ProfileIntervalsTicks|intx|100|product|0|9223372036854775807|both|45\n"
"ProfileMaturityPercentage|intx|20|product|||both|12\n"
"ProfileMaturityPercentage|intx|20|product|0|100|both|9\n"
"ProfileVM|bool|false|product|||both|20\n"
"ProfiledCodeHeapSize|uintx|23068672|pd product|||both|99\n"
"ProfiledCodeHeapSize|size_t|23068672|pd product|||both|4\n"
"ProfilerNumberOfCompiledMethods|intx|25|diagnostic|||both|45\n"
"ProfilerNumberOfInterpretedMethods|intx|25|diagnostic|||both|45\n"
"ProfilerNumberOfRuntimeStubNodes|intx|25|diagnostic|||both|45\n"
"ProfilerNumberOfStubMethods|intx|25|diagnostic|||both|45\n"
"ProfilerPrintByteCodeStatistics|bool|false|product|||both|20\n"
"ProfilerRecordPC|bool|false|product|||both|20\n"
"PromotedPadding|uintx|3|product|||both|23\n"
"PromotedPadding|uint|3|product|||both|11\n"
"QueuedAllocationWarningCount|uintx|0|product|||both|22\n"
"RTMAbortRatio|intx|50|ARCH experimental|||x86|39\n"
"RTMAbortRatio|int|50|ARCH experimental|0|100|x86|104\n"
"RTMAbortRatio|int|50|ARCH experimental|0|100|arm|73\n"
"RTMAbortThreshold|intx|1000|ARCH experimental|||x86|39\n"
"RTMAbortThreshold|int|1000|ARCH experimental|0|2147483647|x86|104\n"
"RTMAbortThreshold|int|1000|ARCH experimental|0|2147483647|arm|73\n"
"RTMLockingCalculationDelay|intx|0|ARCH experimental|||x86|59\n"
"RTMLockingCalculationDelay|intx|0|ARCH experimental|||arm|73\n"
"RTMLockingThreshold|intx|10000|ARCH experimental|||x86|39\n"
"RTMLockingThreshold|int|10000|ARCH experimental|0|2147483647|x86|104\n"
"RTMLockingThreshold|int|10000|ARCH experimental|0|2147483647|arm|73\n"
"RTMRetryCount|uintx|5|ARCH product|||x86|39\n"
"RTMRetryCount|int|5|ARCH product|0|2147483647|x86|104\n"
"RTMRetryCount|int|5|ARCH product|0|2147483647|arm|73\n"
"RTMSpinLoopCount|intx|100|ARCH experimental|||x86|39\n"
"RTMSpinLoopCount|int|100|ARCH experimental|0|2147483647|x86|104\n"
"RTMSpinLoopCount|int|100|ARCH experimental|0|2147483647|arm|73\n"
"RTMTotalCountIncrRate|intx|64|ARCH experimental|||x86|39\n"
"RTMTotalCountIncrRate|int|64|ARCH experimental|1|2147483647|x86|104\n"
"RTMTotalCountIncrRate|int|64|ARCH experimental|1|2147483647|arm|73\n"
"RangeCheckElimination|bool|true|product|||both|22\n"
"RangeLimitCheck|bool|true|C2 diagnostic|||both|12\n"
"ReadPrefetchInstr|intx|0|ARCH product|||x86|12\n"
"ReassociateInvariants|bool|true|C2 product|||both|22\n"
"RecordDynamicDumpInfo|bool|false|product|||both|31\n"
"RecordDynamicDumpInfo|bool|false|JVMCI product|||both|25\n"
"ReduceAllocationMerges|bool|false|C2 diagnostic|||both|16\n"
"ReduceAllocationMerges|bool|true|C2 diagnostic|||both|30\n"
"ReduceBulkZeroing|bool|true|C2 product|||both|22\n"
"ReduceFieldZeroing|bool|true|C2 product|||both|22\n"
"ReduceInitialCardMarks|bool|true|C2 product|||both|22\n"
"ReduceNumberOfCompilerThreads|bool|true|diagnostic|||both|64\n"
"ReduceSignalUsage|bool|false|product|||both|22\n"
"RefDiscoveryPolicy|intx|0|product|||both|12\n"
"RefDiscoveryPolicy|intx|0|product|0|1|both|72\n"
"ReferencesPerThread|size_t|1000|experimental|||both|64\n"
"ReflectionWrapResolutionErrors|bool|true|product|||both|12\n"
"RegisterFinalizersAtInit|bool|true|product|||both|94\n"
"RelaxAccessControlCheck|bool|false|product|||both|22\n"
"RepeatCompilation|intx|0|diagnostic|0|2147483647|both|18\n"
"ReplayCompiles|bool|false|diagnostic|||both|38\n"
"ReplayDataFile|ccstr||product|||both|22\n"
"ReplayIgnoreInitErrors|bool|false|diagnostic|||both|38\n"
"ReplayReduce|bool|false|experimental|||both|38\n"
"ReplaySuppressInitializers|intx|2|diagnostic|0|3|both|38\n"
"RequireSharedSpaces|bool|false|product|||both|28\n"
"ReservedCodeCacheSize|uintx|50331648|pd product|||both|39\n"
"ReservedCodeCacheSize|uintx|50331648|pd product|4096|18446744073709551615|both|49\n"
"ReservedCodeCacheSize|size_t|50331648|pd product|4096|18446744073709551615|both|4\n"
"ResizeOldPLAB|bool|true|product|||both|20\n"
"ResizePLAB|bool|true|product|||both|22\n"
"ResizeTLAB|bool|true|pd product|||both|20\n"
"ResizeTLAB|bool|true|product|||both|18\n"
"RestoreMXCSROnJNICalls|bool|false|product|||both|22\n"
"RestrictContended|bool|true|product|||both|22\n"
"RestrictReservedStack|bool|true|product|||both|105\n"
"RewriteBytecodes|bool|true|pd product|||both|22\n"
"RewriteFrequentPairs|bool|true|pd product|||both|22\n"
"SafepointALot|bool|false|diagnostic|||both|7\n"
"SafepointPollOffset|intx|0|C1 pd product|||arm|12\n"
"SafepointPollOffset|intx|256|C1 pd product|||x86|12\n"
"SafepointSpinBeforeYield|intx|2000|product|||both|12\n"
"SafepointSpinBeforeYield|intx|2000|product|0|9223372036854775807|both|55\n"
"SafepointTimeout|bool|false|product|||both|22\n"
"SafepointTimeoutDelay|intx|10000|product|||both|12\n"
"SafepointTimeoutDelay|intx|10000|product|0|9223372036854|both|15\n"
"SafepointTimeoutDelay|double|10000.000000|product|0.000|9218868437227.000|both|11\n"
"ScavengeBeforeFullGC|bool|true|product|||both|94\n"
"ScavengeRootsInCode|intx|2|diagnostic|||both|12\n"
"ScavengeRootsInCode|intx|2|diagnostic|0|2|both|9\n"
"SegmentedCodeCache|bool|false|product|||both|9\n"
"SelfDestructTimer|intx|0|product|||both|12\n"
"SelfDestructTimer|intx|0|product|0|9223372036854775807|both|21\n"
"SelfDestructTimer|double|0.000000|product|0.000|9223372036854775808.000|both|38\n"
"SerializeVMOutput|bool|true|diagnostic|||both|22\n"
"ServiceThreadCleanupInterval|intx|1000|diagnostic|0|2147483647|both|30\n"
"SharedArchiveConfigFile|ccstr||product|||both|93\n"
"SharedArchiveConfigFile|ccstr||JVMCI product|||both|25\n"
"SharedArchiveFile|ccstr||diagnostic|||both|48\n"
"SharedArchiveFile|ccstr||product|||both|106\n"
"SharedArchiveFile|ccstr||JVMCI product|||both|25\n"
"SharedBaseAddress|uintx|34359738368|product|||both|12\n"
"SharedBaseAddress|size_t|34359738368|product|||both|36\n"
"SharedBaseAddress|size_t|34359738368|JVMCI product|||both|25\n"
"SharedClassListFile|ccstr||product|||both|46\n"
"SharedClassListFile|ccstr||JVMCI product|||both|25\n"
"SharedMiscCodeSize|uintx|122880|product|||x86|12\n"
"SharedMiscCodeSize|uintx|196608|product|||arm|12\n"
"SharedMiscCodeSize|size_t|122880|product|70656|2125279231|both|43\n"
"SharedMiscDataSize|uintx|4194304|product|||both|12\n"
"SharedMiscDataSize|size_t|4194304|product|1228800|2126437375|both|43\n"
"SharedReadOnlySize|uintx|16777216|product|||both|12\n"
"SharedReadOnlySize|size_t|10485760|product|10485760|2135694335|both|43\n"
"SharedReadWriteSize|uintx|16777216|product|||both|12\n"
"SharedReadWriteSize|size_t|10485760|product|10485760|2135694335|both|43\n"
"SharedSymbolTableBucketSize|uintx|4|product|2|246|both|21\n"
"SharedSymbolTableBucketSize|uint|4|JVMCI product|2|246|both|25\n"
"SharedSymbolTableBucketSize|uint|4|product|2|246|both|1\n"
"ShenandoahAdaptiveDecayFactor|double|0.500000|experimental|0.000|1.000|both|61\n"
"ShenandoahAdaptiveInitialConfidence|double|1.800000|experimental|||both|18\n"
"ShenandoahAdaptiveInitialSpikeThreshold|double|1.800000|experimental|||both|61\n"
"ShenandoahAdaptiveSampleFrequencyHz|uintx|10|experimental|||both|61\n"
"ShenandoahAdaptiveSampleSizeSeconds|uintx|10|experimental|||both|61\n"
"ShenandoahAgingCyclePeriod|uintx|1|experimental|||both|1\n"
"ShenandoahAllocFailureALot|bool|false|diagnostic|||both|107\n"
"ShenandoahAllocRateSampleWindow|uint|100|experimental|1|10000|both|3\n"
"ShenandoahAllocSpikeFactor|uintx|5|experimental|0|100|both|107\n"
"ShenandoahAllocationThreshold|uintx|0|experimental|0|100|both|107\n"
"ShenandoahAllowOldMarkingPreemption|bool|true|diagnostic|||both|1\n"
"ShenandoahAlwaysClearSoftRefs|bool|false|experimental|||both|107\n"
"ShenandoahCASBarrier|bool|true|diagnostic|||both|108\n"
"ShenandoahCardBarrier|bool|false|diagnostic|||both|1\n"
"ShenandoahCloneBarrier|bool|true|diagnostic|||both|107\n"
"ShenandoahCloneRuntime|bool|false|diagnostic|||both|3\n"
"ShenandoahCoalesceChance|uintx|0|diagnostic|0|100|both|1\n"
"ShenandoahCodeRootsStyle|uintx|2|diagnostic|||both|109\n"
"ShenandoahControlIntervalAdjustPeriod|uintx|1000|experimental|||both|107\n"
"ShenandoahControlIntervalMax|uintx|10|experimental|||both|110\n"
"ShenandoahControlIntervalMax|uintx|10|experimental|1|999|both|0\n"
"ShenandoahControlIntervalMin|uintx|1|experimental|||both|110\n"
"ShenandoahControlIntervalMin|uintx|1|experimental|1|999|both|0\n"
"ShenandoahCriticalFreeThreshold|uintx|1|experimental|0|100|both|107\n"
"ShenandoahDegeneratedGC|bool|true|diagnostic|||both|107\n"
"ShenandoahDoNotIgnoreGrowthAfterYoungCycles|uintx|50|experimental|||both|85\n"
"ShenandoahDoNotIgnoreGrowthAfterYoungCycles|uintx|100|experimental|||both|3\n"
"ShenandoahElasticTLAB|bool|true|diagnostic|||both|111\n"
"ShenandoahElideIdealBarriers|bool|true|diagnostic|||both|3\n"
"ShenandoahElideMachBarriers|bool|true|diagnostic|||both|3\n"
"ShenandoahEvacReserve|uintx|5|experimental|1|100|both|107\n"
"ShenandoahEvacReserveOverflow|bool|true|experimental|||both|107\n"
"ShenandoahEvacTracking|bool|false|diagnostic|||both|112\n"
"ShenandoahEvacWaste|double|1.200000|experimental|1.000|100.000|both|107\n"
"ShenandoahExpediteMixedThreshold|uintx|10|experimental|||both|1\n"
"ShenandoahExpeditePromotionsThreshold|uintx|5|experimental|0|100|both|1\n"
"ShenandoahFullGCThreshold|uintx|3|experimental|||both|107\n"
"ShenandoahGCHeuristics|ccstr|adaptive|product|||both|107\n"
"ShenandoahGCMode|ccstr|satb|product|||both|107\n"
"ShenandoahGarbageThreshold|uintx|25|experimental|0|100|both|107\n"
"ShenandoahGenerationalAdaptiveTenuring|bool|true|experimental|||both|113\n"
"ShenandoahGenerationalCensusAtEvac|bool|false|experimental|||both|114\n"
"ShenandoahGenerationalCensusIgnoreOlderCohorts|bool|true|experimental|||both|1\n"
"ShenandoahGenerationalHumongousReserve|uintx|0|experimental|0|100|both|1\n"
"ShenandoahGenerationalMaxTenuringAge|uintx|15|experimental|1|16|both|1\n"
"ShenandoahGenerationalMinPIPUsage|uintx|30|experimental|0|100|both|112\n"
"ShenandoahGenerationalMinTenuringAge|uintx|1|experimental|1|16|both|1\n"
"ShenandoahGenerationalTenuringCohortPopulationThreshold|size_t|4096|experimental|||both|1\n"
"ShenandoahGenerationalTenuringMortalityRateThreshold|double|0.100000|experimental|0.001|0.999|both|1\n"
"ShenandoahGuaranteedGCInterval|uintx|300000|experimental|||both|107\n"
"ShenandoahGuaranteedOldGCInterval|uintx|600000|experimental|||both|1\n"
"ShenandoahGuaranteedYoungGCInterval|uintx|300000|experimental|||both|1\n"
"ShenandoahHumongousMoves|bool|true|diagnostic|||both|107\n"
"ShenandoahHumongousThreshold|intx|100|experimental|1|100|both|115\n"
"ShenandoahIUBarrier|bool|false|diagnostic|||both|115\n"
"ShenandoahIgnoreGarbageThreshold|uintx|5|experimental|0|100|both|1\n"
"ShenandoahIgnoreOldGrowthBelowPercentage|uintx|10|experimental|0|100|both|85\n"
"ShenandoahIgnoreOldGrowthBelowPercentage|uintx|40|experimental|0|100|both|3\n"
"ShenandoahImmediateThreshold|uintx|90|experimental|0|100|both|115\n"
"ShenandoahImmediateThreshold|uintx|70|experimental|0|100|both|1\n"
"ShenandoahImplicitGCInvokesConcurrent|bool|false|experimental|||both|107\n"
"ShenandoahInitFreeThreshold|uintx|70|experimental|0|100|both|107\n"
"ShenandoahLearningSteps|uintx|5|experimental|0|100|both|107\n"
"ShenandoahLoadRefBarrier|bool|true|diagnostic|||both|107\n"
"ShenandoahLoopOptsAfterExpansion|bool|true|diagnostic|||both|111\n"
"ShenandoahMarkLoopStride|uintx|1000|experimental|||both|107\n"
"ShenandoahMarkScanPrefetch|intx|32|experimental|0|256|both|107\n"
"ShenandoahMaxRegionSize|size_t|33554432|experimental|||both|108\n"
"ShenandoahMaxSATBBufferFlushes|uintx|5|experimental|||both|107\n"
"ShenandoahMaxYoungPercentage|uintx|100|experimental|0|100|both|85\n"
"ShenandoahMinFreeThreshold|uintx|10|experimental|0|100|both|107\n"
"ShenandoahMinOldGenGrowthPercent|double|12.500000|experimental|0.000|100.000|both|85\n"
"ShenandoahMinOldGenGrowthPercent|double|50.000000|experimental|0.000|100.000|both|3\n"
"ShenandoahMinOldGenGrowthRemainingHeapPercent|double|35.000000|experimental|0.000|100.000|both|3\n"
"ShenandoahMinRegionSize|size_t|262144|experimental|||both|108\n"
"ShenandoahMinYoungPercentage|uintx|20|experimental|0|100|both|85\n"
"ShenandoahMinimumOldTimeMs|uintx|100|experimental|||both|1\n"
"ShenandoahMomentaryAllocRateSampleWindow|uint|6|experimental|1|1000|both|3\n"
"ShenandoahNMethodBarrier|bool|true|diagnostic|||both|116\n"
"ShenandoahNoProgressThreshold|uintx|5|experimental|||both|11\n"
"ShenandoahOOMDuringEvacALot|bool|false|diagnostic|||both|107\n"
"ShenandoahOldCompactionReserve|uintx|8|experimental|0|128|both|1\n"
"ShenandoahOldEvacPercent|uintx|75|experimental|0|100|both|3\n"
"ShenandoahOldEvacRatioPercent|uintx|75|experimental|0|100|both|85\n"
"ShenandoahOldEvacWaste|double|1.400000|experimental|1.000|100.000|both|1\n"
"ShenandoahOldGarbageThreshold|uintx|15|experimental|0|100|both|114\n"
"ShenandoahOldGarbageThreshold|uintx|25|experimental|0|100|both|112\n"
"ShenandoahOptimizeStaticFinals|bool|true|diagnostic|||both|109\n"
"ShenandoahPacing|bool|true|experimental|||both|117\n"
"ShenandoahPacingCycleSlack|uintx|10|experimental|0|100|both|117\n"
"ShenandoahPacingIdleSlack|uintx|2|experimental|0|100|both|117\n"
"ShenandoahPacingMaxDelay|uintx|10|experimental|||both|117\n"
"ShenandoahPacingSurcharge|double|1.100000|experimental|1.000|100.000|both|117\n"
"ShenandoahParallelRegionStride|uintx|1024|experimental|||both|118\n"
"ShenandoahParallelRegionStride|uintx|0|experimental|||both|119\n"
"ShenandoahPreclean|bool|true|diagnostic|||both|109\n"
"ShenandoahPromoEvacWaste|double|1.200000|experimental|1.000|100.000|both|1\n"
"ShenandoahRecentAllocRateSampleWindow|uint|20|experimental|1|5000|both|3\n"
"ShenandoahRefProcFrequency|uintx|5|experimental|||both|109\n"
"ShenandoahRegionSampling|bool|false|experimental|||both|107\n"
"ShenandoahRegionSamplingRate|int|40|experimental|||both|107\n"
"ShenandoahRegionSize|size_t|0|experimental|||both|107\n"
"ShenandoahSATBBarrier|bool|true|diagnostic|||both|107\n"
"ShenandoahSATBBufferSize|size_t|1024|experimental|1|18446744073709551615|both|107\n"
"ShenandoahSelfFixing|bool|true|diagnostic|||both|111\n"
"ShenandoahSoftMaxHeapSize|size_t|0|manageable|||both|109\n"
"ShenandoahStackWatermarkBarrier|bool|true|diagnostic|||both|61\n"
"ShenandoahSuspendibleWorkers|bool|false|experimental|||both|120\n"
"ShenandoahSuspendibleWorkers|bool|true|experimental|||both|121\n"
"ShenandoahTargetNumRegions|size_t|2048|experimental|||both|107\n"
"ShenandoahUncommit|bool|true|experimental|||both|107\n"
"ShenandoahUncommitDelay|uintx|300000|experimental|||both|107\n"
"ShenandoahUnloadClassesFrequency|uintx|100|experimental|||both|109\n"
"ShenandoahUnloadClassesFrequency|uintx|1|experimental|||both|122\n"
"ShenandoahVerify|bool|false|diagnostic|||both|107\n"
"ShenandoahVerifyLevel|intx|4|diagnostic|||both|107\n"
"ShortRunningLongLoop|bool|true|C2 diagnostic|||both|4\n"
"ShowCarrierFrames|bool|false|diagnostic|||both|38\n"
"ShowCodeDetailsInExceptionMessages|bool|true|manageable|||both|18\n"
"ShowHiddenFrames|bool|false|diagnostic|||both|22\n"
"ShowMessageBoxOnError|bool|false|product|||both|22\n"
"ShowRegistersOnAssert|bool|false|diagnostic|||both|56\n"
"ShowRegistersOnAssert|bool|true|diagnostic|||both|18\n"
"ShrinkHeapInSteps|bool|true|product|||both|9\n"
"SkipTier2IfPossible|bool|false|diagnostic|||both|0\n"
"SoftMaxHeapSize|size_t|0|manageable|||both|18\n"
"SoftRefLRUPolicyMSPerMB|intx|1000|product|||both|12\n"
"SoftRefLRUPolicyMSPerMB|intx|1000|product|0|9223372036854775807|both|9\n"
"SoftwarePrefetchHintDistance|int|-1|ARCH product|-1|4096|arm|9\n"
"SpecTrapLimitExtraEntries|intx|3|experimental|||both|23\n"
"SpecTrapLimitExtraEntries|int|3|experimental|||both|123\n"
"SpecTrapLimitExtraEntries|int|3|experimental|0|100|both|3\n"
"SpecialArraysEquals|bool|true|C2 diagnostic|||both|9\n"
"SpecialEncodeISOArray|bool|true|C2 product|||both|12\n"
"SpecialEncodeISOArray|bool|true|C2 diagnostic|||both|9\n"
"SpecialStringCompareTo|bool|true|C2 diagnostic|||both|9\n"
"SpecialStringEquals|bool|true|C2 diagnostic|||both|9\n"
"SpecialStringIndexOf|bool|true|C2 diagnostic|||both|9\n"
"SplitIfBlocks|bool|true|C2 product|||both|22\n"
"StackRedPages|intx|1|pd product|||both|12\n"
"StackRedPages|intx|1|pd product|1|3|both|9\n"
"StackReservedPages|intx|1|pd product|||both|124\n"
"StackReservedPages|intx|1|pd product|0|11|both|9\n"
"StackShadowPages|intx|20|pd product|||both|12\n"
"StackShadowPages|intx|20|pd product|10|50|x86|9\n"
"StackShadowPages|intx|20|pd product|20|50|arm|9\n"
"StackTraceInThrowable|bool|true|product|||both|22\n"
"StackYellowPages|intx|2|pd product|||both|12\n"
"StackYellowPages|intx|2|pd product|2|7|both|9\n"
"StartAggressiveSweepingAt|uintx|10|product|0|100|both|9\n"
"StartAttachListener|bool|false|product|||both|22\n"
"StartFlightRecording|ccstr||product|||both|71\n"
"StarvationMonitorInterval|intx|200|product|||both|12\n"
"StressCCP|bool|false|C2 diagnostic|||both|18\n"
"StressCodeAging|bool|false|diagnostic|||both|21\n"
"StressGCM|bool|false|C2 diagnostic|||both|125\n"
"StressIGVN|bool|false|C2 diagnostic|||both|18\n"
"StressIncrementalInlining|bool|false|C2 diagnostic|||both|126\n"
"StressLCM|bool|false|C2 diagnostic|||both|125\n"
"StressLdcRewrite|bool|false|product|||both|20\n"
"StressLdcRewrite|bool|false|diagnostic|||both|18\n"
"StressMacroElimination|bool|false|C2 diagnostic|||both|4\n"
"StressMacroExpansion|bool|false|C2 diagnostic|||both|30\n"
"StressReachabilityFences|bool|false|C2 diagnostic|||both|3\n"
"StressSecondarySupers|bool|false|diagnostic|||both|127\n"
"StressSeed|uint|0|C2 diagnostic|||both|18\n"
"StressUnstableIfTraps|bool|false|C2 diagnostic|||both|1\n"
"StringDeduplicationAgeThreshold|uintx|3|product|||both|12\n"
"StringDeduplicationAgeThreshold|uintx|3|product|1|15|both|45\n"
"StringDeduplicationAgeThreshold|uint|3|product|1|15|both|18\n"
"StringDeduplicationCleanupDeadMinimum|size_t|100|experimental|||both|18\n"
"StringDeduplicationCleanupDeadPercent|int|5|experimental|1|100|both|18\n"
"StringDeduplicationGrowTableLoad|double|14.000000|experimental|0.100|1000.000|both|18\n"
"StringDeduplicationHashSeed|uint64_t|0|diagnostic|||both|18\n"
"StringDeduplicationInitialTableSize|size_t|500|experimental|1|1073741824|both|18\n"
"StringDeduplicationRehashALot|bool|false|diagnostic|||both|20\n"
"StringDeduplicationResizeALot|bool|false|diagnostic|||both|22\n"
"StringDeduplicationShrinkTableLoad|double|1.000000|experimental|0.010|100.000|both|18\n"
"StringDeduplicationTargetTableLoad|double|7.000000|experimental|0.010|1000.000|both|18\n"
"StringTableSize|uintx|60013|product|||both|12\n"
"StringTableSize|uintx|60013|product|1009|6661443|both|55\n"
"StringTableSize|uintx|65536|product|128|16777216|both|64\n"
"SuperWordAutomaticAlignment|uint|1|C2 diagnostic|0|2|both|0\n"
"SuperWordLoopUnrollAnalysis|bool|true|C2 pd product|||both|9\n"
"SuperWordMaxVectorSize|intx|64|C2 diagnostic|0|2147483647|both|63\n"
"SuperWordReductions|bool|true|C2 product|||both|9\n"
"SuperWordStoreToLoadForwardingFailureDetection|uint|16|C2 pd diagnostic|0|4096|x86|1\n"
"SuperWordStoreToLoadForwardingFailureDetection|uint|8|C2 pd diagnostic|0|4096|arm|1\n"
"SuppressFatalErrorMessage|bool|false|product|||both|22\n"
"SurvivorAlignmentInBytes|intx|8|experimental|||both|20\n"
"SurvivorPadding|uintx|3|product|||both|23\n"
"SurvivorPadding|uint|3|product|||both|17\n"
"SurvivorRatio|uintx|8|product|||both|12\n"
"SurvivorRatio|uintx|8|product|1|18446744073709551613|both|9\n"
"SuspendRetryCount|intx|50|product|||both|12\n"
"SuspendRetryCount|intx|50|product|0|9223372036854775807|both|45\n"
"SuspendRetryDelay|intx|5|product|||both|12\n"
"SuspendRetryDelay|intx|5|product|0|9223372036854775807|both|45\n"
"SweeperThreshold|double|0.500000|product|0.000|100.000|both|37\n"
"SweeperThreshold|double|15.000000|product|0.000|100.000|both|38\n"
"SymbolTableSize|uintx|20011|experimental|||both|12\n"
"SymbolTableSize|uintx|20011|experimental|1009|2221221|both|45\n"
"SymbolTableSize|uintx|32768|experimental|1024|16777216|both|18\n"
"SyncFlags|intx|0|product|||both|12\n"
"SyncFlags|intx|0|experimental|||both|45\n"
"SyncKnobs|ccstr||product|||both|12\n"
"SyncKnobs|ccstr||experimental|||both|45\n"
"SyncVerbose|intx|0|product|||both|12\n"
"SyncVerbose|intx|0|experimental|||both|45\n"
"THPStackMitigation|bool|false|diagnostic|||both|128\n"
"THPStackMitigation|bool|true|diagnostic|||both|4\n"
"TLABAllocationWeight|uintx|35|product|||both|12\n"
"TLABAllocationWeight|uintx|35|product|0|100|both|9\n"
"TLABRefillWasteFraction|uintx|64|product|||both|12\n"
"TLABRefillWasteFraction|uintx|64|product|1|4294967295|both|9\n"
"TLABSize|uintx|0|product|||both|12\n"
"TLABSize|size_t|0|product|||both|9\n"
"TLABStats|bool|true|product|||both|94\n"
"TLABWasteIncrement|uintx|4|product|||both|12\n"
"TLABWasteIncrement|uintx|4|product|0|2147483647|both|9\n"
"TLABWasteTargetPercent|uintx|1|product|||both|12\n"
"TLABWasteTargetPercent|uintx|1|product|1|100|both|9\n"
"TargetPLABWastePct|uintx|10|product|||both|12\n"
"TargetPLABWastePct|uintx|10|product|1|100|both|15\n"
"TargetPLABWastePct|uint|10|product|1|100|both|11\n"
"TargetSurvivorRatio|uintx|50|product|||both|12\n"
"TargetSurvivorRatio|uintx|50|product|0|100|both|15\n"
"TargetSurvivorRatio|uint|50|product|0|100|both|11\n"
"TenuredGenerationSizeIncrement|uintx|20|product|||both|12\n"
"TenuredGenerationSizeIncrement|uintx|20|product|0|100|both|15\n"
"TenuredGenerationSizeIncrement|uint|20|product|0|100|both|17\n"
"TenuredGenerationSizeSupplement|uintx|80|product|||both|12\n"
"TenuredGenerationSizeSupplement|uintx|80|product|0|100|both|15\n"
"TenuredGenerationSizeSupplement|uint|80|product|0|100|both|17\n"
"TenuredGenerationSizeSupplementDecay|uintx|2|product|||both|12\n"
"TenuredGenerationSizeSupplementDecay|uintx|2|product|1|18446744073709551615|both|99\n"
"ThreadLocalHandshakes|bool|true|pd product|||both|40\n"
"ThreadPriorityPolicy|intx|0|product|||both|12\n"
"ThreadPriorityPolicy|intx|0|product|0|1|both|21\n"
"ThreadPriorityPolicy|int|0|product|0|1|both|38\n"
"ThreadPriorityVerbose|bool|false|product|||both|22\n"
"ThreadSafetyMargin|uintx|52428800|product|||both|12\n"
"ThreadStackSize|intx|1024|pd product|||x86|12\n"
"ThreadStackSize|intx|2048|pd product|||arm|12\n"
"ThreadStackSize|intx|2040|pd product|0|1048576|arm|9\n"
"ThreadStackSize|intx|1024|pd product|0|9007199254740987|x86|43\n"
"ThreadStackSize|intx|1024|pd product|0|1048576|x86|13\n"
"ThresholdTolerance|uintx|10|product|||both|12\n"
"ThresholdTolerance|uintx|10|product|0|100|both|15\n"
"ThresholdTolerance|uint|10|product|0|100|both|11\n"
"Tier0BackedgeNotifyFreqLog|intx|10|product|||both|12\n"
"Tier0BackedgeNotifyFreqLog|intx|10|product|0|30|both|9\n"
"Tier0Delay|intx|20|diagnostic|0|2147483647|both|18\n"
"Tier0InvokeNotifyFreqLog|intx|7|product|||both|12\n"
"Tier0InvokeNotifyFreqLog|intx|7|product|0|30|both|9\n"
"Tier0ProfileDelayFactor|double|100.000000|diagnostic|||both|129\n"
"Tier0ProfilingStartPercentage|intx|200|product|||both|12\n"
"Tier0ProfilingStartPercentage|intx|200|product|0|2147483647|both|9\n"
"Tier23InlineeNotifyFreqLog|intx|20|product|||both|12\n"
"Tier23InlineeNotifyFreqLog|intx|20|product|0|30|both|9\n"
"Tier2BackEdgeThreshold|intx|0|product|||both|12\n"
"Tier2BackEdgeThreshold|intx|0|product|0|2147483647|both|9\n"
"Tier2BackedgeNotifyFreqLog|intx|14|product|||both|12\n"
"Tier2BackedgeNotifyFreqLog|intx|14|product|0|30|both|9\n"
"Tier2CompileThreshold|intx|0|product|||both|12\n"
"Tier2CompileThreshold|intx|0|product|0|2147483647|both|9\n"
"Tier2InvokeNotifyFreqLog|intx|11|product|||both|12\n"
"Tier2InvokeNotifyFreqLog|intx|11|product|0|30|both|9\n"
"Tier2ProfileDelayFactor|double|250.000000|diagnostic|||both|129\n"
"Tier3AOTBackEdgeThreshold|intx|120000|product|0|2147483647|both|45\n"
"Tier3AOTCompileThreshold|intx|15000|product|0|2147483647|both|45\n"
"Tier3AOTInvocationThreshold|intx|10000|product|0|2147483647|both|45\n"
"Tier3AOTMinInvocationThreshold|intx|1000|product|0|2147483647|both|45\n"
"Tier3BackEdgeThreshold|intx|60000|product|||both|12\n"
"Tier3BackEdgeThreshold|intx|60000|product|0|2147483647|both|9\n"
"Tier3BackedgeNotifyFreqLog|intx|13|product|||both|12\n"
"Tier3BackedgeNotifyFreqLog|intx|13|product|0|30|both|9\n"
"Tier3CompileThreshold|intx|2000|product|||both|12\n"
"Tier3CompileThreshold|intx|2000|product|0|2147483647|both|9\n"
"Tier3DelayOff|intx|2|product|||both|12\n"
"Tier3DelayOff|intx|2|product|0|2147483647|both|9\n"
"Tier3DelayOn|intx|5|product|||both|12\n"
"Tier3DelayOn|intx|5|product|0|2147483647|both|9\n"
"Tier3InvocationThreshold|intx|200|product|||both|12\n"
"Tier3InvocationThreshold|intx|200|product|0|2147483647|both|9\n"
"Tier3InvokeNotifyFreqLog|intx|10|product|||both|12\n"
"Tier3InvokeNotifyFreqLog|intx|10|product|0|30|both|9\n"
"Tier3LoadFeedback|intx|5|product|||both|12\n"
"Tier3LoadFeedback|intx|5|product|0|2147483647|both|9\n"
"Tier3MinInvocationThreshold|intx|100|product|||both|12\n"
"Tier3MinInvocationThreshold|intx|100|product|0|2147483647|both|9\n"
"Tier4BackEdgeThreshold|intx|40000|product|||both|12\n"
"Tier4BackEdgeThreshold|intx|40000|product|0|2147483647|both|9\n"
"Tier4CompileThreshold|intx|15000|product|||both|12\n"
"Tier4CompileThreshold|intx|15000|product|0|2147483647|both|9\n"
"Tier4InvocationThreshold|intx|5000|product|||both|12\n"
"Tier4InvocationThreshold|intx|5000|product|0|2147483647|both|9\n"
"Tier4LoadFeedback|intx|3|product|||both|12\n"
"Tier4LoadFeedback|intx|3|product|0|2147483647|both|9\n"
"Tier4MinInvocationThreshold|intx|600|product|||both|12\n"
"Tier4MinInvocationThreshold|intx|600|product|0|2147483647|both|9\n"
"TieredCompilation|bool|true|pd product|||both|22\n"
"TieredCompileTaskTimeout|intx|50|product|||both|12\n"
"TieredCompileTaskTimeout|intx|50|product|0|9223372036854775807|both|9\n"
"TieredOldPercentage|intx|1000|diagnostic|0|2147483647|both|130\n"
"TieredRateUpdateMaxTime|intx|25|product|||both|12\n"
"TieredRateUpdateMaxTime|intx|25|product|0|9223372036854775807|both|99\n"
"TieredRateUpdateMaxTime|intx|25|product|1|9223372036854775807|both|4\n"
"TieredRateUpdateMinTime|intx|1|product|||both|12\n"
"TieredRateUpdateMinTime|intx|1|product|0|9223372036854775807|both|99\n"
"TieredRateUpdateMinTime|intx|1|product|1|9223372036854775807|both|4\n"
"TieredStopAtLevel|intx|4|product|||both|12\n"
"TieredStopAtLevel|intx|4|product|0|4|both|9\n"
"TimeLinearScan|bool|false|C1 product|||both|94\n"
"TimerSlack|intx|-1|experimental|||both|131\n"
"TraceBiasedLocking|bool|false|product|||both|12\n"
"TraceBiasedLockingDateStamp|bool|false|product|||both|124\n"
"TraceClassLoading|bool|false|product rw|||both|12\n"
"TraceClassLoadingPreorder|bool|false|product|||both|12\n"
"TraceClassPaths|bool|false|product|||both|12\n"
"TraceClassResolution|bool|false|product|||both|12\n"
"TraceClassUnloading|bool|false|product rw|||both|12\n"
"TraceCompilerThreads|bool|false|diagnostic|||both|64\n"
"TraceDeoptimization|bool|false|diagnostic|||both|38\n"
"TraceDynamicGCThreads|bool|false|product|||both|12\n"
"TraceExceptions|bool|false|product|||both|132\n"
"TraceGCTaskThread|bool|false|diagnostic|||both|12\n"
"TraceGen0Time|bool|false|product|||both|12\n"
"TraceGen1Time|bool|false|product|||both|12\n"
"TraceJVMTI|ccstr||product|||both|22\n"
"TraceJVMTIObjectTagging|bool|false|diagnostic|||both|20\n"
"TraceLoaderConstraints|bool|false|product rw|||both|12\n"
"TraceMetadataHumongousAllocation|bool|false|product|||both|12\n"
"TraceMonitorInflation|bool|false|product|||both|12\n"
"TraceNMethodInstalls|bool|false|diagnostic|||both|20\n"
"TraceOldGenTime|bool|false|product|||both|43\n"
"TraceParallelOldGCTasks|bool|false|product|||both|12\n"
"TraceRedefineClasses|intx|0|product|||both|12\n"
"TraceSafepointCleanupTime|bool|false|product|||both|12\n"
"TraceSpilling|bool|false|C2 diagnostic|||both|9\n"
"TraceSuspendWaitFailures|bool|false|product|||both|20\n"
"TraceTraps|bool|false|ARCH product|||arm|22\n"
"TraceTypeProfile|bool|false|C2 diagnostic|||both|22\n"
"TraceYoungGenTime|bool|false|product|||both|43\n"
"TrackedInitializationLimit|intx|50|C2 product|||both|12\n"
"TrackedInitializationLimit|intx|50|C2 product|0|65535|both|9\n"
"TransmitErrorReport|bool|false|product|||both|20\n"
"TrapBasedNullChecks|bool|false|pd product|||both|22\n"
"TrapBasedRangeChecks|bool|false|C2 pd product|||both|46\n"
"TrapBasedRangeChecks|bool|false|pd product|||both|25\n"
"TrimNativeHeapInterval|uint|0|experimental|||both|133\n"
"TrimNativeHeapInterval|uint|0|product|||both|134\n"
"TrustFinalNonStaticFields|bool|false|experimental|||both|22\n"
"TypeProfileArgsLimit|intx|2|product|||both|12\n"
"TypeProfileArgsLimit|intx|2|product|0|16|both|15\n"
"TypeProfileArgsLimit|int|2|product|0|16|both|11\n"
"TypeProfileLevel|uintx|111|pd product|||both|74\n"
"TypeProfileLevel|uint|111|pd product|||both|29\n"
"TypeProfileMajorReceiverPercent|intx|90|C2 product|||both|12\n"
"TypeProfileMajorReceiverPercent|intx|90|C2 product|0|100|both|9\n"
"TypeProfileParmsLimit|intx|2|product|||both|12\n"
"TypeProfileParmsLimit|intx|2|product|-1|64|both|15\n"
"TypeProfileParmsLimit|int|2|product|-1|64|both|11\n"
"TypeProfileSubTypeCheckCommonThreshold|intx|50|product|0|100|both|73\n"
"TypeProfileSubTypeCheckCommonThreshold|intx|50|C2 product|0|100|both|1\n"
"TypeProfileWidth|intx|2|product|||both|12\n"
"TypeProfileWidth|intx|2|product|0|8|both|9\n"
"UnguardOnExecutionViolation|intx|0|product|||both|12\n"
"UnguardOnExecutionViolation|intx|0|product|0|2|both|21\n"
"UnguardOnExecutionViolation|int|0|product|0|2|both|38\n"
"UnlinkSymbolsALot|bool|false|product|||both|20\n"
"UnlockCommercialFeatures|bool|false|product|||both|91\n"
"UnlockDiagnosticVMOptions|bool|false|diagnostic|||both|22\n"
"UnlockExperimentalVMOptions|bool|false|experimental|||both|22\n"
"UnrollLimitCheck|bool|true|C2 diagnostic|||both|12\n"
"UnsyncloadClass|bool|false|diagnostic|||both|48\n"
"Use486InstrsOnly|bool|false|ARCH product|||x86|12\n"
"UseAES|bool|false|product|||both|22\n"
"UseAESCTRIntrinsics|bool|false|product|||both|124\n"
"UseAESCTRIntrinsics|bool|true|diagnostic|||both|99\n"
"UseAESCTRIntrinsics|bool|false|diagnostic|||both|4\n"
"UseAESIntrinsics|bool|false|product|||both|12\n"
"UseAESIntrinsics|bool|true|diagnostic|||both|99\n"
"UseAESIntrinsics|bool|false|diagnostic|||both|4\n"
"UseAOT|bool|true|product|||both|5\n"
"UseAOT|bool|false|experimental|||both|6\n"
"UseAOTStrictLoading|bool|false|diagnostic|||both|45\n"
"UseAPX|bool|false|ARCH experimental|||x86|30\n"
"UseAVX|intx|99|ARCH product|||x86|12\n"
"UseAVX|intx|2|ARCH product|0|99|x86|135\n"
"UseAVX|intx|3|ARCH product|0|99|x86|136\n"
"UseAVX|int|3|ARCH product|0|3|x86|38\n"
"UseAdaptiveGCBoundary|bool|false|product|||both|20\n"
"UseAdaptiveGenerationSizePolicyAtMajorCollection|bool|true|product|||both|14\n"
"UseAdaptiveGenerationSizePolicyAtMinorCollection|bool|true|product|||both|14\n"
"UseAdaptiveNUMAChunkSizing|bool|true|product|||both|22\n"
"UseAdaptiveSizeDecayMajorGCCost|bool|true|product|||both|14\n"
"UseAdaptiveSizePolicy|bool|true|product|||both|22\n"
"UseAdaptiveSizePolicyFootprintGoal|bool|true|product|||both|14\n"
"UseAdaptiveSizePolicyWithSystemGC|bool|false|product|||both|14\n"
"UseAddressNop|bool|false|ARCH product|||x86|22\n"
"UseAdler32Intrinsics|bool|false|diagnostic|||x86|137\n"
"UseAdler32Intrinsics|bool|true|diagnostic|||arm|99\n"
"UseAdler32Intrinsics|bool|true|diagnostic|||x86|138\n"
"UseAdler32Intrinsics|bool|false|diagnostic|||arm|4\n"
"UseAltSigs|bool|false|product|||both|12\n"
"UseAppCDS|bool|false|product|||both|70\n"
"UseAutoGCSelectPolicy|bool|false|product|||both|39\n"
"UseAutoVectorizationPredicate|bool|true|C2 diagnostic|||both|4\n"
"UseAutoVectorizationSpeculativeAliasingChecks|bool|true|C2 diagnostic|||both|4\n"
"UseBASE64Intrinsics|bool|false|product|||both|64\n"
"UseBMI1Instructions|bool|false|ARCH product|||x86|22\n"
"UseBMI2Instructions|bool|false|ARCH product|||x86|22\n"
"UseBarriersForVolatile|bool|false|ARCH product|||arm|20\n"
"UseBiasedLocking|bool|true|product|||both|20\n"
"UseBiasedLocking|bool|false|product|||both|37\n"
"UseBimorphicInlining|bool|true|C2 product|||both|22\n"
"UseBlockZeroing|bool|true|ARCH product|||arm|22\n"
"UseBootstrapCallInfo|int|1|diagnostic|||both|64\n"
"UseBoundThreads|bool|true|product|||both|12\n"
"UseBranchProtection|ccstr|none|ARCH product|||arm|38\n"
"UseCGroupMemoryLimitForHeap|bool|false|experimental|||both|48\n"
"UseCLMUL|bool|false|ARCH product|||x86|22\n"
"UseCMSBestFit|bool|true|product|||both|20\n"
"UseCMSCollectionPassing|bool|true|product|||both|12\n"
"UseCMSCompactAtFullCollection|bool|true|product|||both|12\n"
"UseCMSInitiatingOccupancyOnly|bool|false|product|||both|20\n"
"UseCMoveUnconditionally|bool|false|C2 product|||both|9\n"
"UseCRC32|bool|false|ARCH product|||arm|22\n"
"UseCRC32CIntrinsics|bool|true|diagnostic|||both|99\n"
"UseCRC32CIntrinsics|bool|false|diagnostic|||both|4\n"
"UseCRC32Intrinsics|bool|false|product|||both|12\n"
"UseCRC32Intrinsics|bool|true|diagnostic|||both|99\n"
"UseCRC32Intrinsics|bool|false|diagnostic|||both|4\n"
"UseCRS|bool|false|experimental|||both|47\n"
"UseChaCha20Intrinsics|bool|true|diagnostic|||both|139\n"
"UseChaCha20Intrinsics|bool|false|diagnostic|||both|4\n"
"UseCharacterCompareIntrinsics|bool|false|C2 diagnostic|||both|7\n"
"UseCodeAging|bool|true|product|||both|21\n"
"UseCodeCacheFlushing|bool|true|product|||both|22\n"
"UseCompactObjectHeaders|bool|false|experimental lp64_product|||both|140\n"
"UseCompactObjectHeaders|bool|false|product lp64_product|||both|2\n"
"UseCompactObjectHeaders|bool|true|product lp64_product|||both|3\n"
"UseCompiler|bool|true|product|||both|22\n"
"UseCompilerSafepoints|bool|true|product|||both|12\n"
"UseCompressedClassPointers|bool|false|lp64_product|||both|20\n"
"UseCompressedClassPointers|bool|false|product lp64_product|||both|96\n"
"UseCompressedClassPointers|bool|true|product lp64_product|||both|141\n"
"UseCompressedClassPointers|bool|true|product|||both|69\n"
"UseCompressedOops|bool|false|lp64_product|||both|20\n"
"UseCompressedOops|bool|false|product lp64_product|||both|18\n"
"UseConcMarkSweepGC|bool|false|product|||both|20\n"
"UseCondCardMark|bool|false|C2 product|||both|12\n"
"UseCondCardMark|bool|false|product|||both|9\n"
"UseContainerCpuShares|bool|false|product|||both|142\n"
"UseContainerSupport|bool|true|product|||both|58\n"
"UseCopySignIntrinsic|bool|false|diagnostic|||arm|92\n"
"UseCopySignIntrinsic|bool|false|diagnostic|||x86|143\n"
"UseCopySignIntrinsic|bool|true|diagnostic|||x86|139\n"
"UseCountLeadingZerosInstruction|bool|false|ARCH product|||x86|22\n"
"UseCountTrailingZerosInstruction|bool|false|ARCH product|||x86|22\n"
"UseCountedLoopSafepoints|bool|false|C2 product|||both|22\n"
"UseCounterDecay|bool|true|product|||both|23\n"
"UseCpuAllocPath|bool|false|diagnostic|||both|9\n"
"UseCriticalCMSThreadPriority|bool|false|experimental|||both|20\n"
"UseCriticalCompilerThreadPriority|bool|false|experimental|||both|22\n"
"UseCriticalJavaThreadPriority|bool|false|experimental|||both|22\n"
"UseCryptoPmullForCRC32|bool|false|ARCH product|||arm|38\n"
"UseDilithiumIntrinsics|bool|true|diagnostic|||arm|144\n"
"UseDilithiumIntrinsics|bool|false|diagnostic|||x86|145\n"
"UseDilithiumIntrinsics|bool|true|diagnostic|||x86|146\n"
"UseDilithiumIntrinsics|bool|false|diagnostic|||arm|4\n"
"UseDivMod|bool|true|C2 product|||both|22\n"
"UseDynamicNumberOfCompilerThreads|bool|true|product|||both|64\n"
"UseDynamicNumberOfGCThreads|bool|false|product|||both|48\n"
"UseDynamicNumberOfGCThreads|bool|true|product|||both|64\n"
"UseEmptySlotsInSupers|bool|true|product|||both|147\n"
"UseEpsilonGC|bool|false|experimental|||both|64\n"
"UseFMA|bool|false|product|||both|9\n"
"UseFPUForSpilling|bool|false|C2 product|||both|22\n"
"UseFastAccessorMethods|bool|true|product|||both|12\n"
"UseFastEmptyMethods|bool|true|product|||both|12\n"
"UseFastJNIAccessors|bool|true|product|||both|22\n"
"UseFastStosb|bool|false|ARCH product|||x86|22\n"
"UseFastUnorderedTimeStamps|bool|false|experimental|||both|71\n"
"UseG1GC|bool|false|product|||both|22\n"
"UseGCLogFileRotation|bool|false|product|||both|12\n"
"UseGCOverheadLimit|bool|true|product|||both|22\n"
"UseGCTaskAffinity|bool|false|product|||both|20\n"
"UseGHASHIntrinsics|bool|false|product|||both|91\n"
"UseGHASHIntrinsics|bool|true|diagnostic|||both|99\n"
"UseGHASHIntrinsics|bool|false|diagnostic|||both|4\n"
"UseGraalJIT|bool|false|JVMCI experimental|||both|148\n"
"UseHeavyMonitors|bool|false|product|||both|28\n"
"UseHugeTLBFS|bool|false|product|||both|23\n"
"UseImplicitStableValues|bool|true|C2 diagnostic|||both|20\n"
"UseIncDec|bool|true|ARCH diagnostic|||x86|22\n"
"UseInlineCaches|bool|true|product|||both|22\n"
"UseInlineDepthForSpeculativeTypes|bool|true|C2 diagnostic|||both|149\n"
"UseInlineDepthForSpeculativeTypes|bool|true|diagnostic|||both|68\n"
"UseIntPolyIntrinsics|bool|false|diagnostic|||arm|30\n"
"UseIntPolyIntrinsics|bool|true|diagnostic|||x86|89\n"
"UseIntPolyIntrinsics|bool|false|diagnostic|||x86|4\n"
"UseInterpreter|bool|true|product|||both|22\n"
"UseJVMCICompiler|bool|false|JVMCI experimental|||both|27\n"
"UseJVMCINativeLibrary|bool|false|JVMCI experimental|||both|84\n"
"UseJVMCINativeLibrary|bool|false|C1 experimental|||both|25\n"
"UseJumpTables|bool|true|C2 product|||both|22\n"
"UseKNLSetting|bool|false|ARCH diagnostic|||x86|18\n"
"UseKyberIntrinsics|bool|true|diagnostic|||arm|144\n"
"UseKyberIntrinsics|bool|false|diagnostic|||x86|145\n"
"UseKyberIntrinsics|bool|true|diagnostic|||x86|146\n"
"UseKyberIntrinsics|bool|false|diagnostic|||arm|4\n"
"UseLSE|bool|false|ARCH product|||arm|22\n"
"UseLWPSynchronization|bool|true|product|||both|20\n"
"UseLargePages|bool|false|pd product|||both|22\n"
"UseLargePagesInMetaspace|bool|false|product|||both|20\n"
"UseLargePagesIndividualAllocation|bool|false|pd product|||both|22\n"
"UseLegacy8uJSSE|bool|false|product|||both|150\n"
"UseLegacyJNINameEscaping|bool|false|product|||both|151\n"
"UseLibmIntrinsic|bool|true|ARCH diagnostic|||x86|9\n"
"UseLinuxPosixThreadCPUClocks|bool|true|product|||both|75\n"
"UseLockedTracing|bool|false|product|||both|48\n"
"UseLoopCounter|bool|true|product|||both|22\n"
"UseLoopInvariantCodeMotion|bool|true|C1 product|||both|22\n"
"UseLoopPredicate|bool|true|C2 product|||both|22\n"
"UseMD5Intrinsics|bool|true|diagnostic|||both|138\n"
"UseMD5Intrinsics|bool|false|diagnostic|||both|4\n"
"UseMadvPopulateWrite|bool|true|diagnostic|||both|152\n"
"UseMathExactIntrinsics|bool|true|C2 product|||both|12\n"
"UseMathExactIntrinsics|bool|true|C2 diagnostic|||both|9\n"
"UseMaximumCompactionOnSystemGC|bool|true|product|||both|22\n"
"UseMemSetInBOT|bool|true|experimental|||both|12\n"
"UseMembar|bool|true|pd product|||arm|153\n"
"UseMembar|bool|false|pd product|||x86|39\n"
"UseMembar|bool|false|pd product|||arm|43\n"
"UseMembar|bool|true|pd product|||x86|40\n"
"UseMontgomeryMultiplyIntrinsic|bool|false|C2 product|||both|12\n"
"UseMontgomeryMultiplyIntrinsic|bool|true|C2 diagnostic|||both|99\n"
"UseMontgomeryMultiplyIntrinsic|bool|false|C2 diagnostic|||both|4\n"
"UseMontgomerySquareIntrinsic|bool|false|C2 product|||both|12\n"
"UseMontgomerySquareIntrinsic|bool|true|C2 diagnostic|||both|99\n"
"UseMontgomerySquareIntrinsic|bool|false|C2 diagnostic|||both|4\n"
"UseMulAddIntrinsic|bool|false|C2 product|||both|12\n"
"UseMulAddIntrinsic|bool|true|C2 diagnostic|||both|99\n"
"UseMulAddIntrinsic|bool|false|C2 diagnostic|||both|4\n"
"UseMultiplyToLenIntrinsic|bool|false|C2 product|||both|12\n"
"UseMultiplyToLenIntrinsic|bool|true|C2 diagnostic|||both|99\n"
"UseMultiplyToLenIntrinsic|bool|false|C2 diagnostic|||both|4\n"
"UseNUMA|bool|false|product|||both|22\n"
"UseNUMAInterleaving|bool|false|product|||both|22\n"
"UseNeon|bool|false|ARCH product|||arm|23\n"
"UseNewCode|bool|false|diagnostic|||both|22\n"
"UseNewCode2|bool|false|diagnostic|||both|22\n"
"UseNewCode3|bool|false|diagnostic|||both|22\n"
"UseNewLongLShift|bool|false|ARCH product|||x86|26\n"
"UseNotificationThread|bool|true|product|||both|147\n"
"UseOSErrorReporting|bool|false|pd product|||both|20\n"
"UseObjectMonitorTable|bool|false|diagnostic|||both|85\n"
"UseObjectMonitorTable|bool|true|diagnostic|||both|3\n"
"UseOldInlining|bool|true|C2 product|||both|154\n"
"UseOnStackReplacement|bool|true|pd product|||both|22\n"
"UseOnlyInlinedBimorphic|bool|true|C2 product|||both|22\n"
"UseOpenJSSE|bool|false|product|||both|150\n"
"UseOprofile|bool|false|product|||both|14\n"
"UseOptoBiasInlining|bool|true|C2 product|||both|28\n"
"UsePSAdaptiveSurvivorSizePolicy|bool|true|product|||both|14\n"
"UseParNewGC|bool|false|product|||both|39\n"
"UseParallelGC|bool|false|product|||both|22\n"
"UseParallelOldGC|bool|false|product|||both|20\n"
"UsePerfData|bool|true|product|||both|22\n"
"UsePoly1305Intrinsics|bool|true|diagnostic|||both|139\n"
"UsePoly1305Intrinsics|bool|false|diagnostic|||both|4\n"
"UsePopCountInstruction|bool|false|product|||both|22\n"
"UseProfiledLoopPredicate|bool|true|C2 product|||both|106\n"
"UseProfiledLoopPredicate|bool|true|product|||both|25\n"
"UseRDPCForConstantTableBase|bool|false|C2 product|||both|20\n"
"UseRTMDeopt|bool|false|ARCH product|||x86|59\n"
"UseRTMDeopt|bool|false|ARCH product|||arm|73\n"
"UseRTMForStackLocks|bool|false|ARCH experimental|||x86|59\n"
"UseRTMForStackLocks|bool|false|ARCH experimental|||arm|73\n"
"UseRTMLocking|bool|false|ARCH product|||x86|59\n"
"UseRTMLocking|bool|false|ARCH product|||arm|73\n"
"UseRTMXendForLockBusy|bool|true|ARCH experimental|||x86|59\n"
"UseRTMXendForLockBusy|bool|true|ARCH experimental|||arm|73\n"
"UseSHA|bool|false|product|||both|22\n"
"UseSHA1Intrinsics|bool|false|product|||both|12\n"
"UseSHA1Intrinsics|bool|false|diagnostic|||both|155\n"
"UseSHA1Intrinsics|bool|true|diagnostic|||both|49\n"
"UseSHA256Intrinsics|bool|false|product|||both|12\n"
"UseSHA256Intrinsics|bool|false|diagnostic|||both|155\n"
"UseSHA256Intrinsics|bool|true|diagnostic|||both|49\n"
"UseSHA3Intrinsics|bool|false|diagnostic|||arm|18\n"
"UseSHA3Intrinsics|bool|false|diagnostic|||x86|156\n"
"UseSHA3Intrinsics|bool|true|diagnostic|||x86|157\n"
"UseSHA512Intrinsics|bool|false|product|||both|12\n"
"UseSHA512Intrinsics|bool|false|diagnostic|||arm|9\n"
"UseSHA512Intrinsics|bool|false|diagnostic|||x86|155\n"
"UseSHA512Intrinsics|bool|true|diagnostic|||x86|49\n"
"UseSHM|bool|false|product|||both|23\n"
"UseSIMDForArrayEquals|bool|true|ARCH product|||arm|9\n"
"UseSIMDForBigIntegerShiftIntrinsics|bool|true|ARCH product|||arm|18\n"
"UseSIMDForMemoryOps|bool|false|ARCH product|||arm|22\n"
"UseSIMDForSHA3Intrinsic|bool|true|ARCH product|||arm|123\n"
"UseSIMDForSHA3Intrinsic|bool|false|ARCH product|||arm|3\n"
"UseSSE|intx|99|product|||both|12\n"
"UseSSE|intx|99|product|0|99|both|45\n"
"UseSSE|intx|99|ARCH product|0|99|x86|37\n"
"UseSSE|int|4|ARCH product|0|4|x86|54\n"
"UseSSE|int|4|ARCH product|2|4|x86|3\n"
"UseSSE42Intrinsics|bool|false|product|||both|12\n"
"UseSSE42Intrinsics|bool|false|ARCH product|||x86|9\n"
"UseSVE|uint|0|ARCH product|0|2|arm|18\n"
"UseSecondarySupersCache|bool|true|diagnostic|||both|127\n"
"UseSecondarySupersTable|bool|true|diagnostic|||both|158\n"
"UseSecondarySupersTable|bool|false|diagnostic|||both|4\n"
"UseSemaphoreGCThreadsSynchronization|bool|true|diagnostic|||both|45\n"
"UseSerialGC|bool|false|product|||both|22\n"
"UseSharedSpaces|bool|true|product|||both|28\n"
"UseShenandoahGC|bool|false|product|||both|107\n"
"UseSignalChaining|bool|true|product|||both|22\n"
"UseSignumIntrinsic|bool|false|diagnostic|||x86|159\n"
"UseSignumIntrinsic|bool|false|diagnostic|||arm|160\n"
"UseSignumIntrinsic|bool|true|diagnostic|||x86|138\n"
"UseSignumIntrinsic|bool|true|diagnostic|||arm|17\n"
"UseSimpleArrayEquals|bool|false|ARCH product|||arm|9\n"
"UseSingleICacheInvalidation|bool|false|ARCH diagnostic|||arm|3\n"
"UseSquareToLenIntrinsic|bool|false|C2 product|||both|12\n"
"UseSquareToLenIntrinsic|bool|true|C2 diagnostic|||both|99\n"
"UseSquareToLenIntrinsic|bool|false|C2 diagnostic|||both|4\n"
"UseStoreImmI16|bool|true|ARCH product|||x86|22\n"
"UseStoreStoreForCtor|bool|true|diagnostic|||both|161\n"
"UseStoreStoreForCtor|bool|true|C2 diagnostic|||both|1\n"
"UseStringDeduplication|bool|false|product|||both|22\n"
"UseSubwordForMaxVector|bool|true|C2 product|||both|13\n"
"UseSuperWord|bool|true|C2 product|||both|22\n"
"UseSwitchProfiling|bool|true|experimental|||both|65\n"
"UseSwitchProfiling|bool|true|diagnostic|||both|7\n"
"UseSystemFloatModulo|bool|false|ARCH product|||both|41\n"
"UseSystemMemoryBarrier|bool|false|experimental|||both|63\n"
"UseSystemMemoryBarrier|bool|false|product|||both|29\n"
"UseTLAB|bool|true|pd product|||both|20\n"
"UseTLAB|bool|true|product|||both|18\n"
"UseThreadPriorities|bool|true|pd product|||both|22\n"
"UseThreadsLockThrottleLock|bool|true|diagnostic|||both|162\n"
"UseTransparentHugePages|bool|false|product|||both|22\n"
"UseTypeProfile|bool|true|product|||both|22\n"
"UseTypeSpeculation|bool|true|C2 product|||both|163\n"
"UseTypeSpeculation|bool|true|product|||both|164\n"
"UseUnalignedAccesses|bool|true|diagnostic|||both|99\n"
"UseUnalignedAccesses|bool|false|diagnostic|||both|4\n"
"UseUnalignedLoadStores|bool|false|ARCH product|||x86|22\n"
"UseVMInterruptibleIO|bool|false|product|||both|12\n"
"UseVectorCmov|bool|false|C2 product|||both|13\n"
"UseVectorMacroLogic|bool|true|C2 diagnostic|||both|18\n"
"UseVectorStubs|bool|false|C2 experimental|||both|165\n"
"UseVectorStubs|bool|false|experimental|||both|166\n"
"UseVectorStubs|bool|false|JVMCI experimental|||both|2\n"
"UseVectorizedHashCodeIntrinsic|bool|true|diagnostic|||both|141\n"
"UseVectorizedHashCodeIntrinsic|bool|false|diagnostic|||both|4\n"
"UseVectorizedMismatchIntrinsic|bool|false|diagnostic|||arm|9\n"
"UseVectorizedMismatchIntrinsic|bool|true|diagnostic|||x86|99\n"
"UseVectorizedMismatchIntrinsic|bool|false|diagnostic|||x86|4\n"
"UseVtableBasedCHA|bool|true|diagnostic|||both|147\n"
"UseXMMForArrayCopy|bool|false|product|||both|26\n"
"UseXMMForObjInit|bool|false|ARCH product|||x86|64\n"
"UseXmmI2D|bool|false|ARCH product|||x86|22\n"
"UseXmmI2F|bool|false|ARCH product|||x86|22\n"
"UseXmmLoadAndClearUpper|bool|true|ARCH product|||x86|22\n"
"UseXmmRegToRegMoveAll|bool|false|ARCH product|||x86|22\n"
"UseZGC|bool|false|experimental|||both|56\n"
"UseZGC|bool|false|product|||both|18\n"
"UserThreadWaitAttemptsAtExit|intx|30|product|0|1000|both|11\n"
"VMContinuations|bool|true|pd experimental|||both|38\n"
"VMThreadHintNoPreempt|bool|false|product|||both|20\n"
"VMThreadPriority|intx|-1|product|||both|12\n"
"VMThreadPriority|intx|-1|product|-1|127|both|21\n"
"VMThreadPriority|int|-1|product|-1|127|both|86\n"
"VMThreadPriority|int|-1|product|||both|0\n"
"VMThreadStackSize|intx|1024|pd product|||x86|12\n"
"VMThreadStackSize|intx|2048|pd product|||arm|12\n"
"VMThreadStackSize|intx|1024|pd product|0|9007199254740991|x86|9\n"
"VMThreadStackSize|intx|2040|pd product|0|9007199254740991|arm|9\n"
"ValueMapInitialSize|intx|11|C1 product|||both|12\n"
"ValueMapInitialSize|intx|11|C1 product|1|32768|both|9\n"
"ValueMapMaxLoopSize|intx|8|C1 product|||both|12\n"
"ValueMapMaxLoopSize|intx|8|C1 product|0|128|both|9\n"
"ValueSearchLimit|intx|1000|C2 product|||both|12\n"
"ValueSearchLimit|intx|1000|C2 product|0|2147483647|both|9\n"
"VerboseVerification|bool|false|diagnostic|||both|12\n"
"VerifyAdapterCalls|bool|false|diagnostic|||both|14\n"
"VerifyAfterGC|bool|false|diagnostic|||both|22\n"
"VerifyArchivedFields|bool|false|diagnostic|||both|167\n"
"VerifyArchivedFields|int|0|diagnostic|0|2|both|168\n"
"VerifyBeforeExit|bool|false|diagnostic|||both|22\n"
"VerifyBeforeGC|bool|false|diagnostic|||both|22\n"
"VerifyBeforeIteration|bool|false|diagnostic|||both|22\n"
"VerifyConstraintCasts|uint|0|C2 diagnostic|0|2|both|0\n"
"VerifyDuringGC|bool|false|diagnostic|||both|22\n"
"VerifyDuringStartup|bool|false|diagnostic|||both|22\n"
"VerifyGCLevel|intx|0|diagnostic|||both|12\n"
"VerifyGCLevel|intx|0|diagnostic|0|1|both|15\n"
"VerifyGCLevel|int|0|diagnostic|0|1|both|16\n"
"VerifyGCStartAt|uintx|0|diagnostic|||both|22\n"
"VerifyGCType|ccstrlist||diagnostic|||both|13\n"
"VerifyMergedCPBytecodes|bool|true|product|||both|20\n"
"VerifyMethodHandles|bool|false|diagnostic|||both|22\n"
"VerifyObjectStartArray|bool|true|diagnostic|||both|94\n"
"VerifyReceiverTypes|bool|false|C2 diagnostic|||both|31\n"
"VerifyReceiverTypes|bool|false|diagnostic|||both|25\n"
"VerifyRememberedSets|bool|false|diagnostic|||both|94\n"
"VerifySecondarySupers|bool|false|diagnostic|||both|127\n"
"VerifySharedSpaces|bool|false|product|||both|46\n"
"VerifySharedSpaces|bool|false|JVMCI product|||both|25\n"
"VerifySilently|bool|false|diagnostic|||both|12\n"
"VerifyStringTableAtExit|bool|false|diagnostic|||both|22\n"
"VerifySubSet|ccstrlist||diagnostic|||both|22\n"
"WhiteBoxAPI|bool|false|diagnostic|||both|22\n"
"WorkAroundNPTLTimedWaitHang|intx|1|product|||both|12\n"
"WorkStealingHardSpins|uintx|4096|experimental|||both|22\n"
"WorkStealingSleepMillis|uintx|1|experimental|||both|22\n"
"WorkStealingSpinToYieldRatio|uintx|10|experimental|||both|22\n"
"WorkStealingYieldsBeforeSleep|uintx|5000|experimental|||both|22\n"
"X86ICacheSync|int|3|ARCH diagnostic|-1|5|x86|129\n"
"X86ICacheSync|int|-1|ARCH diagnostic|-1|5|x86|4\n"
"YoungGenerationSizeIncrement|uintx|20|product|||both|12\n"
"YoungGenerationSizeIncrement|uintx|20|product|0|100|both|15\n"
"YoungGenerationSizeIncrement|uint|20|product|0|100|both|11\n"
"YoungGenerationSizeSupplement|uintx|80|product|||both|12\n"
"YoungGenerationSizeSupplement|uintx|80|product|0|100|both|15\n"
"YoungGenerationSizeSupplement|uint|80|product|0|100|both|11\n"
"YoungGenerationSizeSupplementDecay|uintx|8|product|||both|12\n"
"YoungGenerationSizeSupplementDecay|uintx|8|product|1|18446744073709551615|both|9\n"
"YoungPLABSize|uintx|4096|product|||both|12\n"
"YoungPLABSize|size_t|4096|product|||both|9\n"
"ZAllocationSpikeTolerance|double|2.000000|product|||x86|7\n"
"ZAllocationSpikeTolerance|double|2.000000|product|||arm|18\n"
"ZAsyncUnmappingLimit|double|100.000000|diagnostic|||both|169\n"
"ZBufferStoreBarriers|bool|true|diagnostic|||both|29\n"
"ZCollectionInterval|uint|0|product|||x86|6\n"
"ZCollectionInterval|double|0.000000|product|||both|18\n"
"ZCollectionIntervalMajor|double|-1.000000|product|||both|29\n"
"ZCollectionIntervalMinor|double|-1.000000|product|||both|29\n"
"ZCollectionIntervalOnly|bool|false|product|||both|29\n"
"ZConcurrentJNIWeakGlobalHandles|bool|true|diagnostic|||x86|6\n"
"ZConcurrentStringTable|bool|true|diagnostic|||x86|6\n"
"ZConcurrentVMWeakHandles|bool|true|diagnostic|||x86|6\n"
"ZFragmentationLimit|double|25.000000|product|||x86|170\n"
"ZFragmentationLimit|double|25.000000|product|||arm|96\n"
"ZFragmentationLimit|double|0.000000|product|0.000|100.000|both|171\n"
"ZFragmentationLimit|double|5.000000|product|0.000|100.000|both|1\n"
"ZGenerational|bool|false|product|||both|172\n"
"ZGenerational|bool|true|product|||both|161\n"
"ZIndexDistributorStrategy|uintx|0|diagnostic|||both|29\n"
"ZMarkStackSpaceLimit|size_t|8589934592|product|33554432|1099511627776|both|173\n"
"ZMarkStacksMax|size_t|8589934592|product|33554432|1099511627776|x86|6\n"
"ZOldGCThreads|uint|0|diagnostic|||both|29\n"
"ZOptimizeLoadBarriers|bool|true|diagnostic|||x86|6\n"
"ZPath|ccstr||product|||x86|6\n"
"ZProactive|bool|true|diagnostic|||x86|6\n"
"ZProactive|bool|true|product|||both|18\n"
"ZStallOnOutOfMemory|bool|true|product|||x86|6\n"
"ZStatisticsForceTrace|bool|false|diagnostic|||x86|6\n"
"ZStatisticsInterval|uint|10|product|1|4294967295|x86|6\n"
"ZStatisticsInterval|uint|10|diagnostic|1|4294967295|both|18\n"
"ZStressFastMediumPageAllocation|bool|false|diagnostic|||both|0\n"
"ZStressRelocateInPlace|bool|false|diagnostic|||both|18\n"
"ZSymbolTableUnloading|bool|false|diagnostic|||x86|6\n"
"ZTenuringThreshold|int|-1|diagnostic|-1|15|both|29\n"
"ZUncommit|bool|true|product|||both|18\n"
"ZUncommitDelay|uintx|300|product|||both|18\n"
"ZUnmapBadViews|bool|false|diagnostic|||x86|6\n"
"ZUseMediumPageSizeRange|bool|true|diagnostic|||both|0\n"
"ZVerifyForwarding|bool|false|diagnostic|||x86|7\n"
"ZVerifyForwarding|bool|false|diagnostic|||arm|18\n"
"ZVerifyMarking|bool|false|diagnostic|||x86|7\n"
"ZVerifyMarking|bool|false|diagnostic|||arm|18\n"
"ZVerifyObjects|bool|false|diagnostic|||both|18\n"
"ZVerifyRemembered|bool|false|diagnostic|||both|29\n"
"ZVerifyRoots|bool|false|diagnostic|||both|18\n"
"ZVerifyViews|bool|false|diagnostic|||both|147\n"
"ZWeakRoots|bool|true|diagnostic|||x86|6\n"
"ZYoungCompactionLimit|double|25.000000|product|||both|174\n"
"ZYoungCompactionLimit|double|25.000000|product|0.000|100.000|both|152\n"
"ZYoungGCThreads|uint|0|diagnostic|||both|29\n"
"ZeroTLAB|bool|false|product|||both|22\n"
"hashCode|intx|5|product|||both|12\n"
"hashCode|intx|5|experimental|||both|9\n"
;
constexpr SpecialFlag all_special_flags[] = {
{"AOTInitTestClass", develop, "", U[0]},
{"AbortVMOnException", notproduct, "", U[12]},
{"AbortVMOnExceptionMessage", notproduct, "", U[12]},
{"AdaptivePermSizeWeight", obsolete, "8.0", U[12]},
{"AdaptiveSizeMajorGCDecayTimeScale", obsolete, "26.0", U[69]},
{"AdaptiveSizePausePolicy", obsolete, "9.0", U[43]},
{"AdaptiveSizePolicyCollectionCostMargin", obsolete, "23.0", U[161]},
{"AdaptiveSizePolicyGCTimeLimitThreshold", develop, "", U[20]},
{"AdaptiveSizePolicyInitializingSteps", obsolete, "26.0", U[69]},
{"AdaptiveSizePolicyOutputInterval", obsolete, "26.0", U[69]},
{"AdaptiveSizePolicyReadyThreshold", develop, "", U[22]},
{"AdaptiveSizeThroughPutPolicy", obsolete, "26.0", U[69]},
{"AdaptiveTimeWeight", obsolete, "26.0", U[69]},
{"AggressiveHeap", deprecated, "26.0", U[69]},
{"AggressiveHeap", obsolete, "27.0", U[3]},
{"AggressiveOpts", deprecated, "11.0", U[56]},
{"AliasLevel", obsolete, "20.0", U[63]},
{"AllowNonVirtualCalls", deprecated, "11.0", U[56]},
{"AllowRedefinitionToAddDeleteMethods", deprecated, "13.0", U[175]},
{"AlwaysActAsServerClassMachine", deprecated, "26.0", U[69]},
{"AlwaysActAsServerClassMachine", obsolete, "27.0", U[3]},
{"AlwaysCompileLoopMethods", deprecated, "27.0", U[3]},
{"AlwaysIncrementalInline", develop, "", U[22]},
{"AlwaysLockClassLoader", deprecated, "17.0", U[37]},
{"ArchiveHeapTestClass", develop, "", U[38]},
{"AssertOnSuspendWaitFailure", obsolete, "17.0", U[37]},
{"AssertRangeCheckElimination", develop, "", U[22]},
{"AssertRepeat", notproduct, "", U[12]},
{"AssumeMP", deprecated, "10.0", U[40]},
{"AutoGCSelectPauseMillis", deprecated, "9.0", U[43]},
{"AutoShutdownNMT", obsolete, "9.0", U[176]},
{"AutoShutdownNMT", obsolete, "8.0_40", U[91]},
{"BackEdgeThreshold", obsolete, "9.0", U[43]},
{"BailoutAfterHIR", develop, "", U[22]},
{"BailoutAfterLIR", develop, "", U[22]},
{"BailoutOnExceptionHandlers", develop, "", U[22]},
{"BailoutToInterpreterForThrows", develop, "", U[22]},
{"BciProfileWidth", develop, "", U[22]},
{"BiasedLockingBulkRebiasThreshold", deprecated, "15.0", U[37]},
{"BiasedLockingBulkRevokeThreshold", deprecated, "15.0", U[37]},
{"BiasedLockingDecayTime", deprecated, "15.0", U[37]},
{"BiasedLockingStartupDelay", deprecated, "15.0", U[37]},
{"BinarySearchThreshold", develop, "", U[0]},
{"BinarySwitchThreshold", develop, "", U[22]},
{"BreakAtNode", notproduct, "", U[94]},
{"BreakAtNode", develop, "", U[30]},
{"BreakAtWarning", develop, "", U[20]},
{"C1Breakpoint", develop, "", U[22]},
{"CIBreakAt", develop, "", U[22]},
{"CIBreakAtOSR", develop, "", U[22]},
{"CICompileNatives", develop, "", U[22]},
{"CICompileOSR", develop, "", U[22]},
{"CICountNative", develop, "", U[38]},
{"CICountOSR", develop, "", U[22]},
{"CICrashAt", notproduct, "", U[94]},
{"CICrashAt", develop, "", U[30]},
{"CIFireOOMAt", develop, "", U[20]},
{"CIObjectFactoryVerify", notproduct, "", U[94]},
{"CIObjectFactoryVerify", develop, "", U[30]},
{"CIPrintCompileQueue", develop, "", U[12]},
{"CIPrintCompilerName", develop, "", U[74]},
{"CIPrintMethodCodes", develop, "", U[22]},
{"CIPrintRequests", develop, "", U[22]},
{"CIPrintTypeFlow", develop, "", U[22]},
{"CIStart", develop, "", U[22]},
{"CIStartOSR", develop, "", U[22]},
{"CIStop", develop, "", U[22]},
{"CIStopOSR", develop, "", U[22]},
{"CITimeEach", develop, "", U[22]},
{"CITimeVerbose", develop, "", U[9]},
{"CITraceTypeFlow", develop, "", U[22]},
{"CMSCheckInterval", develop, "", U[20]},
{"CMSDictionaryChoice", develop, "", U[12]},
{"CMSMarkStackOverflowALot", notproduct, "", U[20]},
{"CMSMarkStackOverflowInterval", notproduct, "", U[20]},
{"CMSMarkStackSize", alias, "MarkStackSize", U[43]},
{"CMSMarkStackSize", deprecated, "9.0", U[43]},
{"CMSMarkStackSizeMax", alias, "MarkStackSizeMax", U[43]},
{"CMSMarkStackSizeMax", deprecated, "9.0", U[43]},
{"CMSOverflowEarlyRestoration", develop, "", U[12]},
{"CMSPermGenPrecleaningEnabled", obsolete, "8.0", U[12]},
{"CMSRevisitStackSize", obsolete, "8.0", U[12]},
{"CMSTestInFreeList", develop, "", U[20]},
{"CMSTraceIncrementalMode", develop, "", U[12]},
{"CMSTraceIncrementalPacing", develop, "", U[12]},
{"CMSTraceSweeper", develop, "", U[12]},
{"CMSTraceThreadState", develop, "", U[12]},
{"CMSTriggerPermRatio", obsolete, "8.0", U[12]},
{"CMSVerifyReturnedBytes", notproduct, "", U[20]},
{"CSEArrayLength", develop, "", U[22]},
{"CanonicalizeNodes", develop, "", U[22]},
{"CheckAssertionStatusDirectives", notproduct, "", U[48]},
{"CheckAssertionStatusDirectives", obsolete, "11.0", U[56]},
{"CheckCompressedOops", notproduct, "", U[94]},
{"CheckCompressedOops", develop, "", U[30]},
{"CheckEndorsedAndExtDirs", deprecated, "10.0", U[70]},
{"CheckEndorsedAndExtDirs", obsolete, "11.0", U[56]},
{"CheckMemoryInitialization", notproduct, "", U[177]},
{"CheckOopishValues", notproduct, "", U[12]},
{"CheckUnhandledOops", develop, "", U[22]},
{"CheckZapUnusedHeapArea", develop, "", U[94]},
{"CleanChunkPoolAsync", develop, "", U[20]},
{"ClearInterpreterLocals", develop, "", U[12]},
{"CodeCacheMinBlockLength", develop, "", U[12]},
{"CodeCacheMinimumFreeSpace", obsolete, "9.0", U[43]},
{"CodeCacheMinimumUseSpace", develop, "", U[22]},
{"CodeCacheSegmentSize", develop, "", U[20]},
{"CodeEntryAlignment", develop, "", U[28]},
{"CollectIndexSetStatistics", notproduct, "", U[94]},
{"CollectIndexSetStatistics", develop, "", U[30]},
{"CommentedAssembly", develop, "", U[22]},
{"CompilationRepeat", obsolete, "8.0", U[12]},
{"CompileTheWorld", develop, "", U[20]},
{"CompileTheWorldPreloadClasses", develop, "", U[20]},
{"CompileTheWorldSafepointInterval", notproduct, "", U[20]},
{"CompileTheWorldStartAt", notproduct, "", U[20]},
{"CompileTheWorldStopAt", notproduct, "", U[20]},
{"CompileZapFirst", notproduct, "", U[12]},
{"CompileZapLast", notproduct, "", U[12]},
{"CompilerThreadHintNoPreempt", deprecated, "11.0", U[56]},
{"CompressedClassSpaceBaseAddress", develop, "", U[18]},
{"ComputeExactFPURegisterUsage", develop, "", U[22]},
{"ConcGCYieldTimeout", develop, "", U[22]},
{"ConvertCmpD2CmpF", develop, "", U[22]},
{"ConvertFloat2IntClipping", develop, "", U[22]},
{"ConvertSleepToYield", deprecated, "9.0", U[43]},
{"ConvertSleepToYield", obsolete, "10.0", U[70]},
{"ConvertYieldToSleep", deprecated, "9.0", U[43]},
{"ConvertYieldToSleep", obsolete, "10.0", U[70]},
{"CountBytecodes", develop, "", U[22]},
{"CountCompiledCalls", develop, "", U[22]},
{"CountJNICalls", develop, "", U[20]},
{"CountJVMCalls", notproduct, "", U[20]},
{"CountLinearScan", develop, "", U[22]},
{"CountRemovableExceptions", notproduct, "", U[20]},
{"CountRuntimeCalls", notproduct, "", U[20]},
{"CounterDecayMinIntervalLength", develop, "", U[23]},
{"CounterHalfLifeTime", develop, "", U[59]},
{"CrashGCForDumpingJavaThread", notproduct, "", U[94]},
{"CrashGCForDumpingJavaThread", develop, "", U[30]},
{"CreateMinidumpOnCrash", alias, "CreateCoredumpOnCrash", U[178]},
{"CreateMinidumpOnCrash", deprecated, "9.0", U[178]},
{"CriticalJNINatives", deprecated, "16.0", U[37]},
{"DebugDeoptimization", develop, "", U[22]},
{"DebugVtables", develop, "", U[22]},
{"DefaultMaxRAMFraction", alias, "MaxRAMFraction", U[57]},
{"DefaultMaxRAMFraction", deprecated, "8.0", U[57]},
{"DefaultMaxRAMFraction", obsolete, "23.0", U[161]},
{"DefaultThreadPriority", obsolete, "9.0", U[43]},
{"DeferPollingPageLoopCount", deprecated, "10.0", U[70]},
{"DeferPollingPageLoopCount", obsolete, "11.0", U[56]},
{"DeferThrSuspendLoopCount", deprecated, "10.0", U[70]},
{"DeferThrSuspendLoopCount", obsolete, "11.0", U[56]},
{"DelayCompilationDuringStartup", develop, "", U[20]},
{"DelayThreadStartALot", develop, "", U[179]},
{"DeoptC1", develop, "", U[14]},
{"DeoptimizeALot", develop, "", U[22]},
{"DeoptimizeALotInterval", notproduct, "", U[94]},
{"DeoptimizeALotInterval", develop, "", U[30]},
{"DeoptimizeObjectsALot", develop, "", U[18]},
{"DeoptimizeObjectsALotInterval", develop, "", U[18]},
{"DeoptimizeObjectsALotThreadCountAll", develop, "", U[18]},
{"DeoptimizeObjectsALotThreadCountSingle", develop, "", U[18]},
{"DeoptimizeOnlyAt", notproduct, "", U[94]},
{"DeoptimizeOnlyAt", develop, "", U[30]},
{"DeoptimizeRandom", develop, "", U[18]},
{"DesiredMethodLimit", develop, "", U[180]},
{"DieOnSafepointTimeout", develop, "", U[55]},
{"DisableStartThread", develop, "", U[20]},
{"DoCEE", develop, "", U[22]},
{"DoReserveCopyInSuperWord", obsolete, "22.0", U[16]},
{"DontYieldALot", deprecated, "23.0", U[161]},
{"DontYieldALot", obsolete, "24.0", U[140]},
{"DontYieldALotInterval", develop, "", U[94]},
{"DumpSharedSpaces", obsolete, "19.0", U[38]},
{"DynamicDumpSharedSpaces", obsolete, "19.0", U[38]},
{"EagerInitialization", develop, "", U[28]},
{"EliminateBlocks", develop, "", U[22]},
{"EliminateFieldAccess", develop, "", U[22]},
{"EliminateNullChecks", develop, "", U[22]},
{"EnableJVMTIStackDepthAsserts", notproduct, "", U[181]},
{"EnableJVMTIStackDepthAsserts", develop, "", U[30]},
{"EnableTracing", obsolete, "11.0", U[56]},
{"EnableWaitForParallelLoad", deprecated, "20.0", U[63]},
{"EnableWaitForParallelLoad", obsolete, "21.0", U[88]},
{"ErrorHandlerTest", notproduct, "", U[20]},
{"ErrorHandlerTest", develop, "", U[18]},
{"ExecuteInternalVMTests", notproduct, "", U[20]},
{"ExitEscapeAnalysisOnTimeout", develop, "", U[22]},
{"ExitOnFullCodeCache", notproduct, "", U[94]},
{"ExitOnFullCodeCache", develop, "", U[30]},
{"ExitVMOnVerifyError", notproduct, "", U[20]},
{"ExplicitGCInvokesConcurrentAndUnloadsClasses", deprecated, "9.0", U[43]},
{"ExtendedDTraceProbes", obsolete, "20.0", U[63]},
{"FLOATPRESSURE", develop, "", U[22]},
{"FLSVerifyDictionary", develop, "", U[94]},
{"FastAllocateSizeLimit", develop, "", U[22]},
{"FastSuperclassLimit", develop, "", U[20]},
{"FastTLABRefill", deprecated, "10.0", U[70]},
{"FastTLABRefill", obsolete, "11.0", U[56]},
{"FillDelaySlots", develop, "", U[12]},
{"FlightRecorder", deprecated, "13.0", U[18]},
{"ForceFloatExceptions", develop, "", U[20]},
{"ForceSingleFrameThaw", develop, "", U[3]},
{"FreqCountInvocations", develop, "", U[22]},
{"FullGCALot", develop, "", U[22]},
{"FullGCALotDummies", notproduct, "", U[94]},
{"FullGCALotDummies", develop, "", U[30]},
{"FullGCALotInterval", notproduct, "", U[94]},
{"FullGCALotInterval", develop, "", U[30]},
{"FullGCALotStart", notproduct, "", U[94]},
{"FullGCALotStart", develop, "", U[30]},
{"G1ConcMarkForceOverflow", develop, "", U[12]},
{"G1ConcRSHotCardLimit", obsolete, "21.0", U[171]},
{"G1ConcRSLogCacheSize", obsolete, "21.0", U[171]},
{"G1ConcRefinementGreenZone", obsolete, "20.0", U[25]},
{"G1ConcRefinementRedZone", obsolete, "20.0", U[25]},
{"G1ConcRefinementServiceIntervalMillis", obsolete, "20.0", U[25]},
{"G1ConcRefinementThresholdStep", obsolete, "20.0", U[25]},
{"G1ConcRefinementYellowZone", obsolete, "20.0", U[25]},
{"G1ConcRegionFreeingVerbose", develop, "", U[12]},
{"G1DummyRegionsPerGC", develop, "", U[74]},
{"G1EvacuationFailureALot", notproduct, "", U[28]},
{"G1EvacuationFailureALotCount", develop, "", U[28]},
{"G1EvacuationFailureALotDuringConcMark", develop, "", U[28]},
{"G1EvacuationFailureALotDuringConcurrentStart", develop, "", U[37]},
{"G1EvacuationFailureALotDuringInitialMark", develop, "", U[20]},
{"G1EvacuationFailureALotDuringMixedGC", develop, "", U[28]},
{"G1EvacuationFailureALotDuringYoungGC", develop, "", U[28]},
{"G1EvacuationFailureALotInterval", develop, "", U[28]},
{"G1ExitOnExpansionFailure", develop, "", U[74]},
{"G1FailOnFPError", develop, "", U[12]},
{"G1ForceOptionalEvacuation", develop, "", U[4]},
{"G1HRRSFlushLogBuffersOnVerify", develop, "", U[39]},
{"G1HRRSUseSparseTable", develop, "", U[20]},
{"G1MarkStackSize", alias, "MarkStackSize", U[43]},
{"G1MarkStackSize", deprecated, "9.0", U[43]},
{"G1MarkingOverheadPercent", develop, "", U[39]},
{"G1MarkingVerboseLevel", develop, "", U[12]},
{"G1MaxVerifyFailures", develop, "", U[22]},
{"G1PrintReachableAtInitialMark", develop, "", U[12]},
{"G1PrintReachableBaseFile", develop, "", U[12]},
{"G1RSBarrierRegionFilter", develop, "", U[48]},
{"G1RSLogCheckCardTable", develop, "", U[12]},
{"G1RSScrubVerbose", develop, "", U[12]},
{"G1RSetRegionEntriesBase", develop, "", U[28]},
{"G1RSetSparseRegionEntriesBase", develop, "", U[28]},
{"G1RecordHRRSEvents", develop, "", U[12]},
{"G1RecordHRRSOops", develop, "", U[12]},
{"G1RemSetArrayOfCardsEntriesBase", develop, "", U[38]},
{"G1SATBPrintStubs", develop, "", U[12]},
{"G1SATBProcessCompletedThreshold", develop, "", U[22]},
{"G1ScrubRemSets", develop, "", U[48]},
{"G1SecondaryFreeListAppendLength", develop, "", U[48]},
{"G1StressConcRegionFreeing", develop, "", U[48]},
{"G1StressConcRegionFreeingDelayMillis", develop, "", U[48]},
{"G1TraceHeapRegionRememberedSet", develop, "", U[12]},
{"G1TraceMarkStackOverflow", develop, "", U[12]},
{"G1UncommitInitialDelay", develop, "", U[3]},
{"G1UpdateBufferSize", obsolete, "26.0", U[69]},
{"G1UseAdaptiveConcRefinement", obsolete, "20.0", U[25]},
{"G1UsePreventiveGC", obsolete, "21.0", U[88]},
{"G1VerifyBitmaps", develop, "", U[26]},
{"G1VerifyCTCleanup", develop, "", U[74]},
{"G1VerifyDuringGCPrintReachable", develop, "", U[12]},
{"G1YoungSurvRateNumRegionsSummary", develop, "", U[12]},
{"G1YoungSurvRateVerbose", develop, "", U[12]},
{"GCALotAtAllSafepoints", notproduct, "", U[94]},
{"GCALotAtAllSafepoints", develop, "", U[30]},
{"GCExpandToAllocateDelayMillis", develop, "", U[14]},
{"GCLockerEdenExpansionPercent", obsolete, "23.0", U[161]},
{"GCOverheadLimitThreshold", develop, "", U[18]},
{"GCWorkerDelayMillis", develop, "", U[20]},
{"GenerateArrayStoreCheck", develop, "", U[22]},
{"GenerateCompilerNullChecks", develop, "", U[12]},
{"GenerateOopMapALot", develop, "", U[3]},
{"GenerateRangeChecks", develop, "", U[74]},
{"GenerateSynchronizationCode", develop, "", U[14]},
{"HandleAllocationLimit", notproduct, "", U[12]},
{"HeapDumpSegmentSize", develop, "", U[12]},
{"HeapFirstMaximumCompactionCount", obsolete, "24.0", U[140]},
{"HeapMaximumCompactionInterval", obsolete, "26.0", U[69]},
{"HotCallCountThreshold", develop, "", U[20]},
{"HotCallProfitThreshold", develop, "", U[20]},
{"HotCallTrivialSize", develop, "", U[20]},
{"HotCallTrivialWork", develop, "", U[20]},
{"HugeMethodLimit", develop, "", U[22]},
{"ICMissHistogram", notproduct, "", U[94]},
{"ICMissHistogram", develop, "", U[30]},
{"IEEEPrecision", develop, "", U[22]},
{"INTPRESSURE", develop, "", U[22]},
{"IdealizedNumerics", develop, "", U[20]},
{"IgnoreLibthreadGPFault", develop, "", U[20]},
{"IgnoreLockingAssertions", notproduct, "", U[20]},
{"IgnoreRewrites", develop, "", U[20]},
{"IgnoreUnverifiableClassesDuringDump", deprecated, "10.0", U[40]},
{"ImplicitDiv0Checks", develop, "", U[22]},
{"ImplicitNullCheckThreshold", develop, "", U[22]},
{"ImplicitNullChecks", develop, "", U[12]},
{"IndexSetWatch", notproduct, "", U[94]},
{"IndexSetWatch", develop, "", U[30]},
{"InitialRAMFraction", deprecated, "10.0", U[182]},
{"InitialRAMFraction", obsolete, "23.0", U[161]},
{"InitiatingHeapOccupancyPercent", alias, "G1IHOP", U[3]},
{"InitiatingHeapOccupancyPercent", deprecated, "27.0", U[3]},
{"InjectCompilerCreationFailure", develop, "", U[64]},
{"InlineAccessors", develop, "", U[22]},
{"InlineArrayCopy", develop, "", U[12]},
{"InlineClassNatives", develop, "", U[12]},
{"InlineFrequencyCount", develop, "", U[12]},
{"InlineFrequencyRatio", develop, "", U[28]},
{"InlineIntrinsics", develop, "", U[22]},
{"InlineMathNatives", develop, "", U[12]},
{"InlineMethodsWithExceptionHandlers", develop, "", U[22]},
{"InlineNIOCheckIndex", develop, "", U[12]},
{"InlineNatives", develop, "", U[12]},
{"InlineNotify", obsolete, "11.0", U[56]},
{"InlineObjectCopy", develop, "", U[12]},
{"InlineObjectHash", develop, "", U[12]},
{"InlineReflectionGetCallerClass", develop, "", U[12]},
{"InlineThreadNatives", develop, "", U[12]},
{"InlineThrowCount", develop, "", U[22]},
{"InlineThrowMaxSize", develop, "", U[22]},
{"InlineUnsafeOps", develop, "", U[12]},
{"InlineWarmCalls", develop, "", U[20]},
{"InstallMethods", develop, "", U[14]},
{"InstructionCountCutoff", develop, "", U[22]},
{"InterceptOSException", develop, "", U[22]},
{"JNIDetachReleasesMonitors", obsolete, "9.0", U[43]},
{"JVMCIUseFastLocking", develop, "", U[15]},
{"JVMInvokeMethodSlack", develop, "", U[22]},
{"KillPathsReachableByDeadTypeNode", develop, "", U[0]},
{"LIRTraceExecution", develop, "", U[22]},
{"LIRTracePeephole", develop, "", U[28]},
{"LargePagesIndividualAllocationInjectError", develop, "", U[22]},
{"LazyBootClassLoader", obsolete, "9.0", U[43]},
{"LoadLineNumberTables", develop, "", U[22]},
{"LoadLocalVariableTables", develop, "", U[22]},
{"LoadLocalVariableTypeTables", develop, "", U[22]},
{"LockingMode", deprecated, "24.0", U[87]},
{"LockingMode", obsolete, "26.0", U[69]},
{"LogSweeper", notproduct, "", U[28]},
{"LongCompileThreshold", develop, "", U[20]},
{"LoomDeoptAfterThaw", develop, "", U[38]},
{"LoomVerifyAfterThaw", develop, "", U[38]},
{"MallocCatchPtr", develop, "", U[22]},
{"MaxElementPrintSize", notproduct, "", U[94]},
{"MaxElementPrintSize", develop, "", U[30]},
{"MaxForceInlineLevel", develop, "", U[22]},
{"MaxGCMinorPauseMillis", deprecated, "8.0", U[57]},
{"MaxGCMinorPauseMillis", obsolete, "23.0", U[161]},
{"MaxInterpretedSearchLength", develop, "", U[20]},
{"MaxPermHeapExpansion", obsolete, "8.0", U[12]},
{"MaxPermSize", obsolete, "8.0", U[20]},
{"MaxRAM", deprecated, "26.0", U[69]},
{"MaxRAM", obsolete, "27.0", U[3]},
{"MaxRAMFraction", deprecated, "10.0", U[182]},
{"MaxRAMFraction", obsolete, "23.0", U[161]},
{"MaxRecompilationSearchLength", develop, "", U[20]},
{"MaxStringPrintSize", develop, "", U[1]},
{"MaxSubklassPrintSize", notproduct, "", U[94]},
{"MaxSubklassPrintSize", develop, "", U[30]},
{"MaxVirtMemFraction", develop, "", U[22]},
{"MemProfiling", develop, "", U[20]},
{"MemProfilingInterval", notproduct, "", U[20]},
{"MetadataAllocationFailALot", develop, "", U[94]},
{"MetadataAllocationFailALotInterval", develop, "", U[94]},
{"MetaspaceGuardAllocations", develop, "", U[25]},
{"MetaspaceReclaimPolicy", obsolete, "21.0", U[29]},
{"MethodHistogramCutoff", develop, "", U[22]},
{"MinOopMapAllocation", develop, "", U[22]},
{"MinPermHeapExpansion", obsolete, "8.0", U[12]},
{"MinRAMFraction", deprecated, "10.0", U[182]},
{"MinRAMFraction", obsolete, "23.0", U[161]},
{"MinSleepInterval", develop, "", U[39]},
{"MinSleepInterval", obsolete, "10.0", U[70]},
{"MonitorInUseLists", deprecated, "10.0", U[40]},
{"MonomorphicArrayCheck", develop, "", U[22]},
{"MustCallLoadClassInternal", deprecated, "10.0", U[70]},
{"MustCallLoadClassInternal", obsolete, "11.0", U[56]},
{"NMethodSizeLimit", develop, "", U[180]},
{"NUMAPageScanRate", obsolete, "23.0", U[161]},
{"NativeMonitorFlags", obsolete, "11.0", U[56]},
{"NativeMonitorSpinLimit", obsolete, "11.0", U[56]},
{"NativeMonitorTimeout", obsolete, "11.0", U[56]},
{"NestedInliningSizeRatio", develop, "", U[22]},
{"NeverActAsServerClassMachine", deprecated, "26.0", U[69]},
{"NeverActAsServerClassMachine", obsolete, "27.0", U[3]},
{"NewCodeParameter", develop, "", U[22]},
{"NewSizeThreadIncrease", obsolete, "27.0", U[3]},
{"NmethodSweepCheckInterval", obsolete, "9.0", U[43]},
{"NmethodSweepFraction", obsolete, "9.0", U[43]},
{"NoYieldsInMicrolock", develop, "", U[12]},
{"NoYieldsInMicrolock", obsolete, "9.0", U[43]},
{"NodeCountInliningCutoff", develop, "", U[180]},
{"NodeCountInliningStep", develop, "", U[20]},
{"OSROnlyBCI", develop, "", U[22]},
{"ObjArrayMarkingStride", develop, "", U[22]},
{"OldSize", deprecated, "23.0", U[161]},
{"OldSize", obsolete, "24.0", U[140]},
{"OptimizeIfOps", develop, "", U[22]},
{"OptimizeUnsafes", develop, "", U[28]},
{"OptoBlockListSize", develop, "", U[22]},
{"OptoBreakpoint", develop, "", U[22]},
{"OptoBreakpointC2R", notproduct, "", U[94]},
{"OptoBreakpointC2R", develop, "", U[30]},
{"OptoBreakpointOSR", notproduct, "", U[94]},
{"OptoBreakpointOSR", develop, "", U[30]},
{"OptoCoalesce", develop, "", U[22]},
{"OptoNoExecute", notproduct, "", U[94]},
{"OptoNoExecute", develop, "", U[30]},
{"OptoNodeListSize", develop, "", U[22]},
{"OptoPeephole", develop, "", U[180]},
{"OptoPeepholeAt", develop, "", U[22]},
{"OptoPrologueNops", develop, "", U[22]},
{"OptoRemoveUseless", develop, "", U[20]},
{"PSAdaptiveSizePolicyResizeVirtualSpaceAlot", develop, "", U[94]},
{"PSAdjustTenuredGenForMinorPause", develop, "", U[12]},
{"PSAdjustYoungGenForMajorPause", develop, "", U[12]},
{"PSChunkLargeArrays", deprecated, "26.0", U[69]},
{"PSChunkLargeArrays", obsolete, "27.0", U[3]},
{"ParGCWorkQueueOverflowALot", notproduct, "", U[20]},
{"ParGCWorkQueueOverflowInterval", notproduct, "", U[20]},
{"ParallelCMSThreads", alias, "ConcGCThreads", U[43]},
{"ParallelCMSThreads", deprecated, "9.0", U[43]},
{"ParallelGCRetainPLAB", obsolete, "9.0", U[43]},
{"ParallelMarkingThreads", alias, "ConcGCThreads", U[43]},
{"ParallelMarkingThreads", deprecated, "9.0", U[43]},
{"ParallelOldDeadWoodLimiterMean", obsolete, "23.0", U[161]},
{"ParallelOldDeadWoodLimiterStdDev", obsolete, "23.0", U[161]},
{"ParallelOldGCSplitALot", develop, "", U[12]},
{"ParallelOldGCSplitInterval", develop, "", U[12]},
{"ParallelRefProcBalancingEnabled", deprecated, "26.0", U[69]},
{"ParallelRefProcBalancingEnabled", obsolete, "27.0", U[3]},
{"ParallelRefProcEnabled", deprecated, "26.0", U[69]},
{"ParallelRefProcEnabled", obsolete, "27.0", U[3]},
{"PatchALot", develop, "", U[22]},
{"PausePadding", obsolete, "26.0", U[69]},
{"PerfDataSamplingInterval", obsolete, "25.0", U[129]},
{"PerfTraceDataCreation", develop, "", U[39]},
{"PerfTraceMemOps", develop, "", U[39]},
{"PermGenPadding", obsolete, "8.0", U[12]},
{"PermMarkSweepDeadRatio", obsolete, "8.0", U[12]},
{"PermSize", obsolete, "8.0", U[20]},
{"PermSizeWeight", obsolete, "8.0", U[12]},
{"PinAllInstructions", develop, "", U[22]},
{"PoisonOSREntry", develop, "", U[22]},
{"PreInflateSpin", obsolete, "9.0", U[43]},
{"PreallocatedOutOfMemoryErrorCount", develop, "", U[22]},
{"PreferContainerQuotaForCPUCount", obsolete, "20.0", U[63]},
{"PreserveAllAnnotations", deprecated, "23.0", U[161]},
{"PreserveAllAnnotations", obsolete, "24.0", U[140]},
{"PretenureSizeThreshold", obsolete, "26.0", U[69]},
{"PrintAOTStatistics", notproduct, "", U[45]},
{"PrintBailouts", develop, "", U[22]},
{"PrintBiasedLockingStatistics", deprecated, "15.0", U[37]},
{"PrintBlockElimination", develop, "", U[22]},
{"PrintBytecodeHistogram", develop, "", U[22]},
{"PrintBytecodePairHistogram", develop, "", U[22]},
{"PrintC1Statistics", notproduct, "", U[94]},
{"PrintC1Statistics", develop, "", U[30]},
{"PrintCEE", develop, "", U[22]},
{"PrintCFG", notproduct, "", U[94]},
{"PrintCFG", develop, "", U[30]},
{"PrintCFG0", notproduct, "", U[94]},
{"PrintCFG0", develop, "", U[30]},
{"PrintCFG1", notproduct, "", U[94]},
{"PrintCFG1", develop, "", U[30]},
{"PrintCFG2", notproduct, "", U[94]},
{"PrintCFG2", develop, "", U[30]},
{"PrintCFGBlockFreq", develop, "", U[22]},
{"PrintCFGToFile", develop, "", U[22]},
{"PrintCanonicalization", develop, "", U[22]},
{"PrintClassLoaderDataGraphAtExit", notproduct, "", U[181]},
{"PrintClassLoaderDataGraphAtExit", develop, "", U[30]},
{"PrintClassStatistics", notproduct, "", U[12]},
{"PrintCodeCache2", develop, "", U[22]},
{"PrintCodeCacheExtension", develop, "", U[22]},
{"PrintDebugInfo", develop, "", U[22]},
{"PrintDeoptimizationDetails", develop, "", U[9]},
{"PrintDependencies", develop, "", U[22]},
{"PrintDominators", develop, "", U[22]},
{"PrintEliminateAllocations", notproduct, "", U[94]},
{"PrintEliminateAllocations", develop, "", U[30]},
{"PrintEliminateLocks", notproduct, "", U[94]},
{"PrintEliminateLocks", develop, "", U[30]},
{"PrintEscapeAnalysis", notproduct, "", U[94]},
{"PrintEscapeAnalysis", develop, "", U[30]},
{"PrintExceptionHandlers", develop, "", U[22]},
{"PrintFieldLayout", notproduct, "", U[94]},
{"PrintFieldLayout", develop, "", U[30]},
{"PrintFlagsWithComments", notproduct, "", U[94]},
{"PrintFlagsWithComments", develop, "", U[30]},
{"PrintFrameConverterAssembly", notproduct, "", U[94]},
{"PrintFrameConverterAssembly", develop, "", U[30]},
{"PrintIR", notproduct, "", U[94]},
{"PrintIR", develop, "", U[30]},
{"PrintIR0", notproduct, "", U[94]},
{"PrintIR0", develop, "", U[30]},
{"PrintIR1", notproduct, "", U[94]},
{"PrintIR1", develop, "", U[30]},
{"PrintIR2", notproduct, "", U[94]},
{"PrintIR2", develop, "", U[30]},
{"PrintIRDuringConstruction", notproduct, "", U[94]},
{"PrintIRDuringConstruction", develop, "", U[30]},
{"PrintIRWithLIR", notproduct, "", U[94]},
{"PrintIRWithLIR", develop, "", U[30]},
{"PrintIdeal", notproduct, "", U[94]},
{"PrintIdeal", develop, "", U[30]},
{"PrintIdealGraph", notproduct, "", U[57]},
{"PrintIdealGraph", develop, "", U[30]},
{"PrintIdealGraphAddress", notproduct, "", U[94]},
{"PrintIdealGraphAddress", develop, "", U[30]},
{"PrintIdealGraphFile", notproduct, "", U[94]},
{"PrintIdealGraphFile", develop, "", U[30]},
{"PrintIdealGraphLevel", develop, "", U[183]},
{"PrintIdealGraphLevel", notproduct, "", U[57]},
{"PrintIdealGraphPort", develop, "", U[183]},
{"PrintIdealGraphPort", notproduct, "", U[57]},
{"PrintIdealIndentThreshold", notproduct, "", U[37]},
{"PrintIdealNodeCount", notproduct, "", U[94]},
{"PrintIdealNodeCount", develop, "", U[30]},
{"PrintInitialBlockList", notproduct, "", U[94]},
{"PrintInitialBlockList", develop, "", U[30]},
{"PrintJVMWarnings", develop, "", U[12]},
{"PrintLIR", develop, "", U[22]},
{"PrintLIRWithAssembly", notproduct, "", U[94]},
{"PrintLIRWithAssembly", develop, "", U[30]},
{"PrintLockStatistics", notproduct, "", U[94]},
{"PrintLockStatistics", develop, "", U[30]},
{"PrintMalloc", develop, "", U[48]},
{"PrintMalloc", obsolete, "11.0", U[56]},
{"PrintMallocFree", notproduct, "", U[48]},
{"PrintMallocFree", obsolete, "11.0", U[56]},
{"PrintMallocStatistics", develop, "", U[20]},
{"PrintMethodData", develop, "", U[12]},
{"PrintMethodFlushing", develop, "", U[28]},
{"PrintMethodStatistics", notproduct, "", U[12]},
{"PrintMiscellaneous", develop, "", U[22]},
{"PrintNMethodStatistics", notproduct, "", U[57]},
{"PrintNMethodStatistics", develop, "", U[30]},
{"PrintNotLoaded", develop, "", U[22]},
{"PrintNullCheckElimination", develop, "", U[22]},
{"PrintOopAddress", obsolete, "9.0", U[43]},
{"PrintOptimizePtrCompare", notproduct, "", U[94]},
{"PrintOptimizePtrCompare", develop, "", U[30]},
{"PrintOptimizeStringConcat", notproduct, "", U[94]},
{"PrintOptimizeStringConcat", develop, "", U[30]},
{"PrintOpto", notproduct, "", U[94]},
{"PrintOpto", develop, "", U[30]},
{"PrintOptoAssembly", notproduct, "", U[12]},
{"PrintOptoInlining", notproduct, "", U[94]},
{"PrintOptoInlining", develop, "", U[30]},
{"PrintOptoPeephole", notproduct, "", U[94]},
{"PrintOptoPeephole", develop, "", U[30]},
{"PrintOptoStatistics", notproduct, "", U[94]},
{"PrintOptoStatistics", develop, "", U[30]},
{"PrintParseStatistics", notproduct, "", U[94]},
{"PrintParseStatistics", develop, "", U[30]},
{"PrintPhaseLevel", develop, "", U[0]},
{"PrintPhiFunctions", notproduct, "", U[94]},
{"PrintPhiFunctions", develop, "", U[30]},
{"PrintPreciseBiasedLockingStatistics", deprecated, "15.0", U[37]},
{"PrintRelocations", develop, "", U[22]},
{"PrintRevisitStats", obsolete, "8.0", U[12]},
{"PrintRewrites", notproduct, "", U[94]},
{"PrintRewrites", develop, "", U[30]},
{"PrintSafepointStatistics", deprecated, "11.0", U[56]},
{"PrintSafepointStatisticsCount", deprecated, "11.0", U[56]},
{"PrintSafepointStatisticsTimeout", deprecated, "11.0", U[56]},
{"PrintSharedDictionary", obsolete, "20.0", U[63]},
{"PrintSimpleStubs", notproduct, "", U[94]},
{"PrintSimpleStubs", develop, "", U[30]},
{"PrintSymbolTableSizeHistogram", notproduct, "", U[94]},
{"PrintSymbolTableSizeHistogram", develop, "", U[30]},
{"PrintSystemDictionaryAtExit", notproduct, "", U[94]},
{"PrintSystemDictionaryAtExit", develop, "", U[30]},
{"PrintUnsafeOptimization", develop, "", U[28]},
{"PrintVMMessages", develop, "", U[20]},
{"PrintValueNumbering", develop, "", U[22]},
{"PrintVtableStats", notproduct, "", U[28]},
{"PrintVtables", develop, "", U[12]},
{"ProcessDistributionStride", obsolete, "23.0", U[161]},
{"ProfileTraps", develop, "", U[22]},
{"ProfilerCheckIntervals", notproduct, "", U[20]},
{"ProfilerNodeSize", develop, "", U[20]},
{"ProfilerNumberOfCompiledMethods", develop, "", U[12]},
{"ProfilerNumberOfInterpretedMethods", develop, "", U[12]},
{"ProfilerNumberOfRuntimeStubNodes", develop, "", U[12]},
{"ProfilerNumberOfStubMethods", develop, "", U[12]},
{"ProfilerPCTickThreshold", develop, "", U[20]},
{"PromotionFailureALot", notproduct, "", U[94]},
{"PromotionFailureALot", develop, "", U[30]},
{"PromotionFailureALotCount", develop, "", U[22]},
{"PromotionFailureALotInterval", develop, "", U[22]},
{"ProtectionDomainVerification", develop, "", U[20]},
{"RTMRetryCount", deprecated, "23.0", U[161]},
{"RTMRetryCount", obsolete, "24.0", U[140]},
{"RandomizeClassSpaceLocation", develop, "", U[11]},
{"RefDiscoveryPolicy", obsolete, "21.0", U[171]},
{"ReflectionWrapResolutionErrors", obsolete, "9.0", U[43]},
{"RegisterCostAreaRatio", develop, "", U[22]},
{"RegisterFinalizersAtInit", deprecated, "22.0", U[16]},
{"RegisterFinalizersAtInit", obsolete, "23.0", U[161]},
{"RegisterReferences", develop, "", U[22]},
{"RenumberLiveNodes", develop, "", U[22]},
{"ReplayCompiles", develop, "", U[28]},
{"ReplayIgnoreInitErrors", develop, "", U[28]},
{"ReplaySuppressInitializers", develop, "", U[28]},
{"RequireSharedSpaces", obsolete, "19.0", U[38]},
{"RotateCMSCollectionTypes", develop, "", U[12]},
{"RoundFPResults", develop, "", U[20]},
{"SafepointALot", develop, "", U[48]},
{"SafepointPollOffset", obsolete, "9.0", U[43]},
{"SafepointSpinBeforeYield", deprecated, "10.0", U[70]},
{"SafepointSpinBeforeYield", obsolete, "11.0", U[56]},
{"ScavengeALot", notproduct, "", U[94]},
{"ScavengeALot", develop, "", U[30]},
{"ScavengeALotInterval", notproduct, "", U[94]},
{"ScavengeALotInterval", develop, "", U[30]},
{"ScavengeBeforeFullGC", obsolete, "23.0", U[161]},
{"ScavengeWithObjectsInToSpace", develop, "", U[12]},
{"SegmentedHeapDumpThreshold", obsolete, "8.0_252", U[91]},
{"SegmentedHeapDumpThreshold", obsolete, "9.0", U[43]},
{"SelectivePhiFunctions", develop, "", U[22]},
{"ShareVtableStubs", develop, "", U[55]},
{"SharedMiscCodeSize", obsolete, "10.0", U[40]},
{"SharedMiscDataSize", obsolete, "10.0", U[40]},
{"SharedReadOnlySize", obsolete, "10.0", U[40]},
{"SharedReadWriteSize", obsolete, "10.0", U[40]},
{"ShenandoahAccelerationSamplePeriod", obsolete, "27.0", U[3]},
{"ShenandoahAdaptiveDecayFactor", obsolete, "27.0", U[3]},
{"ShenandoahAdaptiveInitialSpikeThreshold", obsolete, "27.0", U[3]},
{"ShenandoahAdaptiveSampleFrequencyHz", obsolete, "27.0", U[3]},
{"ShenandoahAdaptiveSampleSizeSeconds", obsolete, "27.0", U[3]},
{"ShenandoahCardStatsLogInterval", develop, "", U[1]},
{"ShenandoahEnableCardStats", develop, "", U[1]},
{"ShenandoahMomentaryAllocationRateSpikeSampleSize", obsolete, "27.0", U[3]},
{"ShenandoahPacing", deprecated, "25.0", U[81]},
{"ShenandoahPacing", obsolete, "26.0", U[69]},
{"ShenandoahRateAccelerationSampleSize", obsolete, "27.0", U[3]},
{"ShenandoahVerifyOptoBarriers", develop, "", U[18]},
{"ShowSafepointMsgs", develop, "", U[48]},
{"ShowSafepointMsgs", obsolete, "11.0", U[56]},
{"SimulateFullAddressSpace", develop, "", U[11]},
{"SoftMatchFailure", develop, "", U[22]},
{"SparcV9RegsHiBitsZero", develop, "", U[20]},
{"SpecialArraysEquals", develop, "", U[12]},
{"SpecialStringCompareTo", develop, "", U[12]},
{"SpecialStringEquals", develop, "", U[12]},
{"SpecialStringIndexOf", develop, "", U[12]},
{"StackPrintLimit", develop, "", U[22]},
{"StarvationMonitorInterval", obsolete, "9.0", U[43]},
{"StopInterpreterAt", develop, "", U[22]},
{"StressArrayCopyMacroNode", develop, "", U[9]},
{"StressBailout", develop, "", U[1]},
{"StressBailoutMean", develop, "", U[1]},
{"StressCodeBuffers", develop, "", U[22]},
{"StressCompiledExceptionHandlers", develop, "", U[22]},
{"StressCountedLoop", develop, "", U[3]},
{"StressCriticalJNINatives", notproduct, "", U[20]},
{"StressDerivedPointers", notproduct, "", U[20]},
{"StressDuplicateBackedge", develop, "", U[38]},
{"StressLinearScan", develop, "", U[22]},
{"StressLongCountedLoop", develop, "", U[18]},
{"StressLoopInvariantCodeMotion", develop, "", U[22]},
{"StressLoopPeeling", develop, "", U[0]},
{"StressMethodComparator", develop, "", U[12]},
{"StressMethodHandleLinkerInlining", develop, "", U[64]},
{"StressPrunedExceptionHandlers", develop, "", U[11]},
{"StressRangeCheckElimination", develop, "", U[22]},
{"StressRecompilation", develop, "", U[22]},
{"StressReflectiveCode", develop, "", U[22]},
{"StressRewriter", develop, "", U[22]},
{"StressShortRunningLongLoop", develop, "", U[4]},
{"StrictSafepointChecks", notproduct, "", U[20]},
{"SubsumeLoads", develop, "", U[22]},
{"SuperWordRTDepCheck", develop, "", U[94]},
{"SuppressErrorAt", notproduct, "", U[74]},
{"SurvivorPadding", obsolete, "26.0", U[69]},
{"SuspendRetryCount", obsolete, "17.0", U[37]},
{"SuspendRetryDelay", obsolete, "17.0", U[37]},
{"SweeperLogEntries", notproduct, "", U[28]},
{"TLABStats", deprecated, "12.0", U[181]},
{"TLABStats", obsolete, "23.0", U[161]},
{"TenuredGenerationSizeIncrement", obsolete, "26.0", U[69]},
{"TenuredGenerationSizeSupplement", obsolete, "26.0", U[69]},
{"TenuredGenerationSizeSupplementDecay", obsolete, "26.0", U[69]},
{"TestAOTAdapterLinkFailure", develop, "", U[0]},
{"TestCrashInErrorHandler", notproduct, "", U[45]},
{"TestCrashInErrorHandler", develop, "", U[18]},
{"TestSafeFetchInErrorHandler", notproduct, "", U[45]},
{"TestSafeFetchInErrorHandler", develop, "", U[18]},
{"TestUnresponsiveErrorHandler", notproduct, "", U[40]},
{"TestUnresponsiveErrorHandler", develop, "", U[18]},
{"TestingAsyncLoggingDeathTest", develop, "", U[0]},
{"TestingAsyncLoggingDeathTestNoCrash", develop, "", U[0]},
{"ThreadSafetyMargin", obsolete, "9.0", U[43]},
{"TimeCompilationPolicy", develop, "", U[20]},
{"TimeCompiler", notproduct, "", U[12]},
{"TimeCompiler2", notproduct, "", U[12]},
{"TimeEachLinearScan", develop, "", U[14]},
{"TimeLinearScan", develop, "", U[30]},
{"TimeLivenessAnalysis", develop, "", U[20]},
{"TimeOopMap", develop, "", U[22]},
{"TimeOopMap2", develop, "", U[26]},
{"TotalHandleAllocationLimit", develop, "", U[12]},
{"TraceAdaptiveGCBoundary", develop, "", U[12]},
{"TraceBlockOffsetTable", develop, "", U[12]},
{"TraceBytecodes", develop, "", U[22]},
{"TraceBytecodesAt", develop, "", U[22]},
{"TraceBytecodesStopAt", develop, "", U[11]},
{"TraceBytecodesTruncated", develop, "", U[30]},
{"TraceCISCSpill", notproduct, "", U[94]},
{"TraceCISCSpill", develop, "", U[30]},
{"TraceCMSState", develop, "", U[12]},
{"TraceCallFixup", develop, "", U[22]},
{"TraceCardTableModRefBS", develop, "", U[12]},
{"TraceClassInitialization", develop, "", U[12]},
{"TraceClassLoaderData", develop, "", U[12]},
{"TraceClearedExceptions", develop, "", U[12]},
{"TraceCodeBlobStacks", notproduct, "", U[94]},
{"TraceCodeBlobStacks", develop, "", U[30]},
{"TraceCompilationPolicy", develop, "", U[20]},
{"TraceCompiledIC", develop, "", U[94]},
{"TraceCreateZombies", develop, "", U[28]},
{"TraceDefaultMethods", develop, "", U[12]},
{"TraceDeoptimization", develop, "", U[28]},
{"TraceDependencies", develop, "", U[74]},
{"TraceDerivedPointers", develop, "", U[22]},
{"TraceDwarfLevel", develop, "", U[38]},
{"TraceFPURegisterUsage", develop, "", U[75]},
{"TraceFPUStack", develop, "", U[75]},
{"TraceFinalizerRegistration", develop, "", U[22]},
{"TraceFrequencyInlining", develop, "", U[22]},
{"TraceGCTaskManager", develop, "", U[20]},
{"TraceGCTaskQueue", develop, "", U[20]},
{"TraceHandleAllocation", develop, "", U[12]},
{"TraceICBuffer", develop, "", U[94]},
{"TraceICs", develop, "", U[94]},
{"TraceInlineCacheClearing", develop, "", U[94]},
{"TraceInvocationCounterOverflow", notproduct, "", U[94]},
{"TraceInvokeDynamic", develop, "", U[20]},
{"TraceItables", develop, "", U[12]},
{"TraceIterativeGVN", develop, "", U[22]},
{"TraceJNICalls", develop, "", U[12]},
{"TraceJNIHandleAllocation", develop, "", U[12]},
{"TraceJVMCalls", notproduct, "", U[12]},
{"TraceJavaAssertions", develop, "", U[22]},
{"TraceJumps", develop, "", U[12]},
{"TraceLinearScanLevel", develop, "", U[22]},
{"TraceLivenessGen", develop, "", U[22]},
{"TraceLivenessQuery", notproduct, "", U[94]},
{"TraceLivenessQuery", develop, "", U[30]},
{"TraceLongCompiles", develop, "", U[20]},
{"TraceLoopLimitCheck", develop, "", U[22]},
{"TraceLoopMultiversioning", develop, "", U[0]},
{"TraceLoopOpts", develop, "", U[22]},
{"TraceLoopPredicate", develop, "", U[22]},
{"TraceLoopUnswitching", notproduct, "", U[94]},
{"TraceLoopUnswitching", develop, "", U[30]},
{"TraceMarkSweep", notproduct, "", U[12]},
{"TraceMemoryWriteback", develop, "", U[18]},
{"TraceMergeStores", develop, "", U[161]},
{"TraceMetadataChunkAllocation", develop, "", U[12]},
{"TraceMetavirtualspaceAllocation", develop, "", U[12]},
{"TraceMethodHandles", develop, "", U[20]},
{"TraceMethodReplacement", develop, "", U[22]},
{"TraceMonitorMismatch", develop, "", U[12]},
{"TraceNewOopMapGeneration", develop, "", U[26]},
{"TraceNewOopMapGenerationDetailed", develop, "", U[26]},
{"TraceNewVectors", notproduct, "", U[94]},
{"TraceNewVectors", develop, "", U[30]},
{"TraceOnStackReplacement", notproduct, "", U[94]},
{"TraceOnStackReplacement", develop, "", U[30]},
{"TraceOopMapGeneration", develop, "", U[39]},
{"TraceOopMapRewrites", develop, "", U[26]},
{"TraceOptimizeFill", develop, "", U[22]},
{"TraceOptimizedUpcallStubs", develop, "", U[37]},
{"TraceOptoOutput", notproduct, "", U[94]},
{"TraceOptoOutput", develop, "", U[30]},
{"TraceOptoParse", develop, "", U[22]},
{"TraceOptoPipelining", notproduct, "", U[94]},
{"TraceOptoPipelining", develop, "", U[30]},
{"TracePageSizes", develop, "", U[12]},
{"TraceParallelOldGCCompactionPhase", develop, "", U[12]},
{"TraceParallelOldGCDensePrefix", develop, "", U[20]},
{"TraceParallelOldGCMarkingPhase", develop, "", U[20]},
{"TraceParallelOldGCSummaryPhase", develop, "", U[12]},
{"TracePartialPeeling", notproduct, "", U[94]},
{"TracePartialPeeling", develop, "", U[30]},
{"TracePatching", develop, "", U[22]},
{"TracePcPatching", develop, "", U[22]},
{"TracePhaseCCP", notproduct, "", U[94]},
{"TracePhaseCCP", develop, "", U[30]},
{"TracePostallocExpand", develop, "", U[22]},
{"TracePredicateFailedTraps", develop, "", U[22]},
{"TraceProfileInterpreter", develop, "", U[20]},
{"TraceProfileTripCount", notproduct, "", U[94]},
{"TraceProfileTripCount", develop, "", U[30]},
{"TraceProtectionDomainVerification", develop, "", U[12]},
{"TraceRangeCheckElimination", develop, "", U[22]},
{"TraceRangeLimitCheck", develop, "", U[22]},
{"TraceReduceAllocationMerges", notproduct, "", U[16]},
{"TraceReduceAllocationMerges", develop, "", U[30]},
{"TraceReferenceGC", develop, "", U[12]},
{"TraceRelocator", develop, "", U[22]},
{"TraceRuntimeCalls", notproduct, "", U[12]},
{"TraceSafepoint", develop, "", U[12]},
{"TraceScavenge", notproduct, "", U[48]},
{"TraceScavenge", obsolete, "11.0", U[56]},
{"TraceSpilling", notproduct, "", U[12]},
{"TraceSplitIf", develop, "", U[3]},
{"TraceStartupTime", develop, "", U[12]},
{"TraceSuperWord", notproduct, "", U[94]},
{"TraceSuperWord", develop, "", U[30]},
{"TraceSuperWordLoopUnrollAnalysis", notproduct, "", U[57]},
{"TraceSuperWordLoopUnrollAnalysis", develop, "", U[30]},
{"TraceSuspendWaitFailures", obsolete, "17.0", U[37]},
{"TraceThreadEvents", develop, "", U[12]},
{"TraceUncollectedSpeculations", develop, "", U[45]},
{"TraceVMOperation", develop, "", U[12]},
{"TraceWorkGang", develop, "", U[12]},
{"TraceZapDeadLocals", notproduct, "", U[12]},
{"TraceZapUnusedHeapArea", develop, "", U[12]},
{"TwoOperandLIRForm", develop, "", U[74]},
{"TypeProfileCasts", develop, "", U[22]},
{"UncommonNullCast", develop, "", U[22]},
{"UnlinkSymbolsALot", deprecated, "11.0", U[56]},
{"UnrollLimitForProfileCheck", develop, "", U[22]},
{"UnsyncloadClass", deprecated, "10.0", U[70]},
{"UnsyncloadClass", obsolete, "11.0", U[56]},
{"Use24BitFP", develop, "", U[20]},
{"Use24BitFPMode", develop, "", U[20]},
{"UseAdaptiveGenerationSizePolicyAtMajorCollection", obsolete, "26.0", U[69]},
{"UseAdaptiveGenerationSizePolicyAtMinorCollection", obsolete, "26.0", U[69]},
{"UseAdaptiveSizeDecayMajorGCCost", obsolete, "26.0", U[69]},
{"UseAdaptiveSizePolicyFootprintGoal", obsolete, "26.0", U[69]},
{"UseAdaptiveSizePolicyWithSystemGC", obsolete, "26.0", U[69]},
{"UseAltSigs", obsolete, "9.0", U[43]},
{"UseAsyncConcMarkSweepGC", develop, "", U[12]},
{"UseAutoGCSelectPolicy", deprecated, "9.0", U[43]},
{"UseBiasedLocking", deprecated, "15.0", U[37]},
{"UseBoundThreads", obsolete, "9.0", U[43]},
{"UseC1Optimizations", develop, "", U[22]},
{"UseCGroupMemoryLimitForHeap", deprecated, "10.0", U[70]},
{"UseCHA", develop, "", U[22]},
{"UseCISCSpill", develop, "", U[22]},
{"UseCMSAdaptiveFreeLists", develop, "", U[12]},
{"UseCodeAging", obsolete, "20.0", U[63]},
{"UseCompilerSafepoints", obsolete, "9.0", U[43]},
{"UseCompressedClassPointers", deprecated, "25.0", U[2]},
{"UseCompressedClassPointers", obsolete, "27.0", U[3]},
{"UseConcMarkSweepGC", deprecated, "9.0", U[45]},
{"UseContainerCpuShares", obsolete, "20.0", U[63]},
{"UseContinuationFastPath", develop, "", U[38]},
{"UseCounterDecay", obsolete, "22.0", U[16]},
{"UseDebuggerErgo", notproduct, "", U[181]},
{"UseDebuggerErgo", develop, "", U[30]},
{"UseDebuggerErgo1", notproduct, "", U[181]},
{"UseDebuggerErgo1", develop, "", U[30]},
{"UseDebuggerErgo2", notproduct, "", U[181]},
{"UseDebuggerErgo2", develop, "", U[30]},
{"UseDeepIGVNRevisit", develop, "", U[3]},
{"UseDetachedThreads", develop, "", U[20]},
{"UseEmptySlotsInSupers", deprecated, "23.0", U[161]},
{"UseEmptySlotsInSupers", obsolete, "24.0", U[140]},
{"UseExactTypes", develop, "", U[20]},
{"UseFakeTimers", develop, "", U[20]},
{"UseFastAccessorMethods", obsolete, "9.0", U[43]},
{"UseFastEmptyMethods", obsolete, "9.0", U[43]},
{"UseFastLocking", develop, "", U[184]},
{"UseFastNewInstance", develop, "", U[22]},
{"UseFastNewObjectArray", develop, "", U[22]},
{"UseFastNewTypeArray", develop, "", U[22]},
{"UseFastSignatureHandlers", develop, "", U[22]},
{"UseGlobalValueNumbering", develop, "", U[22]},
{"UseHeavyMonitors", develop, "", U[63]},
{"UseHugeTLBFS", obsolete, "22.0", U[16]},
{"UseISM", obsolete, "8.0", U[12]},
{"UseLinuxPosixThreadCPUClocks", deprecated, "24.0", U[140]},
{"UseLinuxPosixThreadCPUClocks", obsolete, "25.0", U[129]},
{"UseLocalValueNumbering", develop, "", U[22]},
{"UseLockedTracing", obsolete, "11.0", U[56]},
{"UseLoopSafepoints", develop, "", U[20]},
{"UseMPSS", obsolete, "8.0", U[12]},
{"UseMallocOnly", develop, "", U[28]},
{"UseMembar", deprecated, "10.0", U[40]},
{"UseNeon", obsolete, "23.0", U[161]},
{"UseNewLongLShift", obsolete, "27.0", U[3]},
{"UseNewReflection", develop, "", U[12]},
{"UseNewReflection", obsolete, "9.0", U[43]},
{"UseNotificationThread", deprecated, "23.0", U[161]},
{"UseNotificationThread", obsolete, "24.0", U[140]},
{"UseOldInlining", obsolete, "8.0_20", U[91]},
{"UseOldInlining", obsolete, "9.0", U[43]},
{"UseOprofile", deprecated, "25.0", U[129]},
{"UseOprofile", obsolete, "26.0", U[69]},
{"UseOptoBiasInlining", deprecated, "15.0", U[37]},
{"UsePSAdaptiveSurvivorSizePolicy", obsolete, "26.0", U[69]},
{"UseParNewGC", deprecated, "9.0", U[43]},
{"UsePermISM", obsolete, "8.0", U[12]},
{"UsePrivilegedStack", develop, "", U[59]},
{"UsePthreads", develop, "", U[20]},
{"UseRTMDeopt", deprecated, "23.0", U[161]},
{"UseRTMDeopt", obsolete, "24.0", U[140]},
{"UseRTMLocking", deprecated, "23.0", U[161]},
{"UseRTMLocking", obsolete, "24.0", U[140]},
{"UseRelocIndex", develop, "", U[39]},
{"UseSHM", obsolete, "22.0", U[16]},
{"UseSharedSpaces", obsolete, "19.0", U[38]},
{"UseSlowPath", develop, "", U[22]},
{"UseSplitVerifier", obsolete, "8.0", U[12]},
{"UseStackBanging", develop, "", U[20]},
{"UseStrictFP", develop, "", U[20]},
{"UseStringCache", obsolete, "8.0", U[12]},
{"UseTableRanges", develop, "", U[22]},
{"UseUTCFileTimestamp", obsolete, "11.0", U[56]},
{"UseUniqueSubclasses", develop, "", U[22]},
{"UseVectoredExceptions", obsolete, "8.0", U[12]},
{"UseVtableBasedCHA", obsolete, "24.0", U[140]},
{"UseXMMForArrayCopy", obsolete, "27.0", U[3]},
{"VMThreadHintNoPreempt", deprecated, "11.0", U[56]},
{"Verbose", develop, "", U[180]},
{"VerboseInternalVMTests", notproduct, "", U[20]},
{"VerifyActivationFrameSize", develop, "", U[22]},
{"VerifyAdapterSharing", develop, "", U[22]},
{"VerifyAliases", develop, "", U[22]},
{"VerifyAlignVector", develop, "", U[30]},
{"VerifyBlockOffsetArray", develop, "", U[20]},
{"VerifyCodeCache", notproduct, "", U[57]},
{"VerifyCodeCache", develop, "", U[30]},
{"VerifyCodeCacheOften", notproduct, "", U[12]},
{"VerifyCompiledCode", develop, "", U[20]},
{"VerifyConnectionGraph", notproduct, "", U[94]},
{"VerifyConnectionGraph", develop, "", U[30]},
{"VerifyContinuations", develop, "", U[38]},
{"VerifyCrossModifyFence", develop, "", U[18]},
{"VerifyDUIterators", notproduct, "", U[94]},
{"VerifyDUIterators", develop, "", U[30]},
{"VerifyDataPointer", develop, "", U[22]},
{"VerifyDependencies", develop, "", U[22]},
{"VerifyFPU", develop, "", U[75]},
{"VerifyGenericSignatures", develop, "", U[12]},
{"VerifyGraphEdges", notproduct, "", U[94]},
{"VerifyGraphEdges", develop, "", U[30]},
{"VerifyHashTableKeys", notproduct, "", U[94]},
{"VerifyHashTableKeys", develop, "", U[30]},
{"VerifyHeavyMonitors", develop, "", U[139]},
{"VerifyIdealNodeCount", notproduct, "", U[94]},
{"VerifyIdealNodeCount", develop, "", U[30]},
{"VerifyInlineCaches", develop, "", U[0]},
{"VerifyIterativeGVN", develop, "", U[22]},
{"VerifyJNIEnvThread", notproduct, "", U[28]},
{"VerifyJNIFields", develop, "", U[22]},
{"VerifyLastFrame", notproduct, "", U[94]},
{"VerifyLastFrame", develop, "", U[30]},
{"VerifyLoopOptimizations", notproduct, "", U[94]},
{"VerifyLoopOptimizations", develop, "", U[30]},
{"VerifyMetaspace", develop, "", U[56]},
{"VerifyMetaspaceInterval", develop, "", U[18]},
{"VerifyNoNewIrreducibleLoops", develop, "", U[0]},
{"VerifyOops", develop, "", U[185]},
{"VerifyOpto", notproduct, "", U[20]},
{"VerifyOptoOopOffsets", notproduct, "", U[20]},
{"VerifyReduceAllocationMerges", develop, "", U[11]},
{"VerifyReflectionBytecodes", develop, "", U[12]},
{"VerifyReflectionBytecodes", obsolete, "9.0", U[43]},
{"VerifyRegisterAllocator", notproduct, "", U[94]},
{"VerifyRegisterAllocator", develop, "", U[30]},
{"VerifyStack", develop, "", U[22]},
{"VerifyStackAtCalls", develop, "", U[22]},
{"VerifyThread", develop, "", U[74]},
{"WalkStackALot", notproduct, "", U[94]},
{"WalkStackALot", develop, "", U[30]},
{"WarmCallMaxSize", develop, "", U[20]},
{"WarmCallMaxWork", develop, "", U[20]},
{"WarmCallMinCount", develop, "", U[20]},
{"WarmCallMinProfit", develop, "", U[20]},
{"WarnOnStalledSpinLock", notproduct, "", U[20]},
{"WizardMode", develop, "", U[22]},
{"ZFailLargerCommits", develop, "", U[0]},
{"ZFakeNUMA", develop, "", U[0]},
{"ZForceDiscontiguousHeapReservations", develop, "", U[29]},
{"ZGenerational", deprecated, "23.0", U[161]},
{"ZGenerational", obsolete, "24.0", U[87]},
{"ZMarkStackSpaceLimit", obsolete, "25.0", U[129]},
{"ZVerifyLoadBarriers", develop, "", U[56]},
{"ZVerifyOops", develop, "", U[29]},
{"ZapCHeap", develop, "", U[0]},
{"ZapDeadCompiledLocals", develop, "", U[12]},
{"ZapDeadCompiledLocalsFirst", notproduct, "", U[12]},
{"ZapDeadCompiledLocalsLast", notproduct, "", U[12]},
{"ZapDeadLocalsOld", notproduct, "", U[12]},
{"ZapFillerObjects", develop, "", U[22]},
{"ZapJNIHandleArea", develop, "", U[39]},
{"ZapResourceArea", develop, "", U[22]},
{"ZapStackSegments", notproduct, "", U[94]},
{"ZapStackSegments", develop, "", U[30]},
{"ZapTLAB", develop, "", U[186]},
{"ZapUnusedHeapArea", develop, "", U[187]},
{"ZapVMHandleArea", notproduct, "", U[94]},
{"ZapVMHandleArea", develop, "", U[30]},
{"ZombieALot", notproduct, "", U[94]},
{"ZombieALot", develop, "", U[30]},
{"ZombieALotInterval", notproduct, "", U[94]},
{"ZombieALotInterval", develop, "", U[30]},
};
constexpr PlainOption all_plain_options[] = {
{"--add-exports=*", accepted, error_stream, "", U[9]},
{"--add-modules=*", accepted, error_stream, "", U[9]},
{"--add-opens=*", accepted, error_stream, "", U[9]},
{"--add-reads=*", accepted, error_stream, "", U[9]},
{"--disable-@files", launcher_only, error_stream, "", U[38]},
{"--dry-run", launcher_only, error_stream, "", U[9]},
{"--enable-final-field-mutation=*", accepted, error_stream, "", U[4]},
{"--enable-native-access=*", accepted, error_stream, "", U[18]},
{"--enable-preview", accepted, error_stream, "", U[64]},
{"--finalization=disabled", accepted, error_stream, "", U[38]},
{"--finalization=enabled", accepted, error_stream, "", U[38]},
{"--illegal-access=*", accepted, error_stream, "", U[45]},
{"--illegal-access=*", accepted, vm_warning, "Ignoring option --illegal-access={0}; support was removed in 17.0", U[18]},
{"--illegal-final-field-mutation=*", accepted, error_stream, "", U[4]},
{"--illegal-native-access=*", accepted, error_stream, "", U[1]},
{"--limit-modules=*", accepted, error_stream, "", U[9]},
{"--module-path=*", accepted, error_stream, "", U[9]},
{"--patch-module=*", accepted, error_stream, "", U[9]},
{"--show-module-resolution", launcher_only, error_stream, "", U[9]},
{"--show-version", launcher_only, error_stream, "", U[9]},
{"--sun-misc-unsafe-memory-access=*", accepted, error_stream, "", U[30]},
{"--upgrade-module-path=*", accepted, error_stream, "", U[9]},
{"-Djava.endorsed.dirs=*", accepted, error_stream, "", U[12]},
{"-Djava.endorsed.dirs=*", refused, error_stream, "-Djava.endorsed.dirs={0} is not supported. Endorsed standards and standalone APIs\nin modular form will be supported via the concept of upgradeable modules.", U[9]},
{"-Djava.ext.dirs=*", accepted, error_stream, "", U[12]},
{"-Djava.ext.dirs=*", refused, error_stream, "-Djava.ext.dirs={0} is not supported.  Use -classpath instead.", U[9]},
{"-XX:+CMSPermGenSweepingEnabled", accepted, error_stream, "Please use CMSClassUnloadingEnabled in place of CMSPermGenSweepingEnabled in the future", U[12]},
{"-XX:+ExtendedDTraceProbes", refused, error_stream, "ExtendedDTraceProbes flag is not applicable for this configuration", U[188]},
{"-XX:+ExtendedDTraceProbes", accepted, error_stream, "", U[189]},
{"-XX:+ExtendedDTraceProbes", accepted, vm_warning, "Ignoring option ExtendedDTraceProbes; support was removed in 20.0", U[63]},
{"-XX:+ManagementServer", accepted, error_stream, "", U[22]},
{"-XX:+PrintCompressedOopsMode", accepted, log_warning, "-XX:+PrintCompressedOopsMode is deprecated. Will use -Xlog:gc+heap+coops=info instead.", U[45]},
{"-XX:+PrintGC", accepted, error_stream, "", U[12]},
{"-XX:+PrintGC", accepted, log_warning, "-XX:+PrintGC is deprecated. Will use -Xlog:gc instead.", U[9]},
{"-XX:+PrintGCDetails", accepted, error_stream, "", U[12]},
{"-XX:+PrintGCDetails", accepted, log_warning, "-XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.", U[9]},
{"-XX:+PrintSharedSpaces", accepted, error_stream, "", U[39]},
{"-XX:+PrintSharedSpaces", accepted, log_warning, "-XX:+PrintSharedSpaces is deprecated. Will use -Xlog:cds=info instead.", U[40]},
{"-XX:+PrintTLE", accepted, error_stream, "", U[12]},
{"-XX:+ResizeTLE", accepted, error_stream, "", U[12]},
{"-XX:+TraceBiasedLocking", accepted, error_stream, "", U[12]},
{"-XX:+TraceBiasedLocking", accepted, log_warning, "-XX:+TraceBiasedLocking is deprecated. Will use -Xlog:biasedlocking=info instead.", U[45]},
{"-XX:+TraceClassLoading", accepted, error_stream, "", U[12]},
{"-XX:+TraceClassLoading", accepted, log_warning, "-XX:+TraceClassLoading is deprecated. Will use -Xlog:class+load=info instead.", U[45]},
{"-XX:+TraceClassLoadingPreorder", accepted, error_stream, "", U[12]},
{"-XX:+TraceClassLoadingPreorder", accepted, log_warning, "-XX:+TraceClassLoadingPreorder is deprecated. Will use -Xlog:class+preorder=debug instead.", U[45]},
{"-XX:+TraceClassPaths", accepted, error_stream, "", U[12]},
{"-XX:+TraceClassPaths", accepted, log_warning, "-XX:+TraceClassPaths is deprecated. Will use -Xlog:class+path=info instead.", U[45]},
{"-XX:+TraceClassResolution", accepted, error_stream, "", U[12]},
{"-XX:+TraceClassResolution", accepted, log_warning, "-XX:+TraceClassResolution is deprecated. Will use -Xlog:class+resolve=debug instead.", U[45]},
{"-XX:+TraceClassUnloading", accepted, error_stream, "", U[12]},
{"-XX:+TraceClassUnloading", accepted, log_warning, "-XX:+TraceClassUnloading is deprecated. Will use -Xlog:class+unload=info instead.", U[45]},
{"-XX:+TraceExceptions", refused, error_stream, "Error: VM option 'TraceExceptions' is develop and is available only in debug version of VM.", U[190]},
{"-XX:+TraceExceptions", accepted, error_stream, "", U[132]},
{"-XX:+TraceExceptions", accepted, log_warning, "-XX:+TraceExceptions is deprecated. Will use -Xlog:exceptions=info instead.", U[45]},
{"-XX:+TraceLoaderConstraints", accepted, error_stream, "", U[12]},
{"-XX:+TraceLoaderConstraints", accepted, log_warning, "-XX:+TraceLoaderConstraints is deprecated. Will use -Xlog:class+loader+constraints=info instead.", U[45]},
{"-XX:+TraceMonitorInflation", accepted, error_stream, "", U[12]},
{"-XX:+TraceMonitorInflation", accepted, log_warning, "-XX:+TraceMonitorInflation is deprecated. Will use -Xlog:monitorinflation=debug instead.", U[45]},
{"-XX:+TraceSafepointCleanupTime", accepted, error_stream, "", U[12]},
{"-XX:+TraceSafepointCleanupTime", accepted, log_warning, "-XX:+TraceSafepointCleanupTime is deprecated. Will use -Xlog:safepoint+cleanup=info instead.", U[45]},
{"-XX:+UseAltSigs", accepted, error_stream, "", U[12]},
{"-XX:+UseAltSigs", accepted, vm_warning, "Ignoring option UseAltSigs; support was removed in 9.0", U[43]},
{"-XX:+UseCMSCollectionPassing", accepted, vm_warning, "UseCMSCollectionPassing is deprecated and will likely be removed in a future release.", U[12]},
{"-XX:+UseCMSCompactAtFullCollection", accepted, vm_warning, "UseCMSCompactAtFullCollection is deprecated and will likely be removed in a future release.", U[12]},
{"-XX:+UseGCTimeLimit", accepted, error_stream, "Please use -XX:+UseGCOverheadLimit in place of -XX:+UseGCTimeLimit in the future", U[12]},
{"-XX:+UseTLE", accepted, error_stream, "", U[12]},
{"-XX:-CMSPermGenSweepingEnabled", accepted, error_stream, "Please use CMSClassUnloadingEnabled in place of CMSPermGenSweepingEnabled in the future", U[12]},
{"-XX:-PrintTLE", accepted, error_stream, "", U[12]},
{"-XX:-ResizeTLE", accepted, error_stream, "", U[12]},
{"-XX:-TraceClassLoading", accepted, error_stream, "", U[12]},
{"-XX:-TraceClassLoading", accepted, log_warning, "-XX:-TraceClassLoading is deprecated. Will use -Xlog:class+load=off instead.", U[45]},
{"-XX:-TraceClassUnloading", accepted, error_stream, "", U[12]},
{"-XX:-TraceClassUnloading", accepted, log_warning, "-XX:-TraceClassUnloading is deprecated. Will use -Xlog:class+unload=off instead.", U[45]},
{"-XX:-UseCMSCompactAtFullCollection", accepted, vm_warning, "UseCMSCompactAtFullCollection is deprecated and will likely be removed in a future release.", U[12]},
{"-XX:-UseGCTimeLimit", accepted, error_stream, "Please use -XX:-UseGCOverheadLimit in place of -XX:-UseGCTimeLimit in the future", U[12]},
{"-XX:-UseTLE", accepted, error_stream, "", U[12]},
{"-XX:CMSFullGCsBeforeCompaction=*", accepted, vm_warning, "CMSFullGCsBeforeCompaction is deprecated and will likely be removed in a future release.", U[12]},
{"-XX:DefaultMaxRAMFraction=*", accepted, vm_warning, "DefaultMaxRAMFraction is deprecated and will likely be removed in a future release. Use MaxRAMFraction instead.", U[12]},
{"-XX:DefaultMaxRAMFraction=*", accepted, vm_warning, "Ignoring option DefaultMaxRAMFraction; support was removed in 23.0", U[161]},
{"-XX:MaxGCMinorPauseMillis=*", accepted, vm_warning, "Using MaxGCMinorPauseMillis as minor pause goal is deprecatedand will likely be removed in future release", U[12]},
{"-XX:MaxGCMinorPauseMillis=*", accepted, vm_warning, "Ignoring option MaxGCMinorPauseMillis; support was removed in 23.0", U[161]},
{"-Xbatch", accepted, error_stream, "", U[22]},
{"-Xbootclasspath/a:*", accepted, error_stream, "", U[22]},
{"-Xbootclasspath/p:*", accepted, error_stream, "", U[12]},
{"-Xbootclasspath/p:*", refused, error_stream, "-Xbootclasspath/p is no longer a supported option.", U[9]},
{"-Xbootclasspath:*", accepted, error_stream, "", U[12]},
{"-Xbootclasspath:*", refused, error_stream, "-Xbootclasspath is no longer a supported option.", U[9]},
{"-Xcheck:jni", accepted, error_stream, "", U[22]},
{"-Xconcgc", accepted, error_stream, "", U[12]},
{"-Xconcgc", accepted, vm_warning, "Option UseConcMarkSweepGC was deprecated in version 9.0 and will likely be removed in a future release.\n-Xconcgc uses UseConcMarkSweepGC", U[45]},
{"-Xconcurrentio", accepted, error_stream, "", U[20]},
{"-Xdebug", accepted, error_stream, "", U[23]},
{"-Xdebug", accepted, vm_warning, "Option -Xdebug was deprecated in JDK 22 and will likely be removed in a future release.", U[11]},
{"-Xdiag", launcher_only, error_stream, "", U[22]},
{"-Xfuture", launcher_only, error_stream, "", U[20]},
{"-Xfuture", launcher_only, error_stream, "Warning: -Xfuture option is deprecated and may be removed in a future release.", U[147]},
{"-Xincgc", accepted, vm_warning, "Using incremental CMS is deprecated and will likely be removed in a future release", U[12]},
{"-Xloggc:*", accepted, error_stream, "", U[12]},
{"-Xloggc:*", accepted, log_warning, "-Xloggc is deprecated. Will use -Xlog:gc:{0} instead.", U[9]},
{"-Xmaxf*", accepted, error_stream, "", U[22]},
{"-Xmaxjitcodesize*", accepted, error_stream, "", U[14]},
{"-Xmaxjitcodesize*", accepted, vm_warning, "Option -Xmaxjitcodesize was deprecated in JDK 26 and will likely be removed in a future release.", U[69]},
{"-Xmaxjitcodesize*", accepted, vm_warning, "Ignoring option -Xmaxjitcodesize{0}; support was removed in JDK 27", U[3]},
{"-Xminf*", accepted, error_stream, "", U[22]},
{"-Xnoagent", accepted, error_stream, "", U[23]},
{"-Xnoagent", accepted, vm_warning, "Option -Xnoagent was deprecated in JDK 22 and will likely be removed in a future release.", U[16]},
{"-Xnoclassgc", accepted, error_stream, "", U[22]},
{"-Xnoconcgc", accepted, error_stream, "", U[12]},
{"-Xnoconcgc", accepted, vm_warning, "Option UseConcMarkSweepGC was deprecated in version 9.0 and will likely be removed in a future release.\n-Xnoconcgc uses UseConcMarkSweepGC", U[45]},
{"-Xnoincgc", accepted, error_stream, "", U[12]},
{"-Xoptimize", accepted, error_stream, "", U[12]},
{"-Xoptimize", accepted, vm_warning, "Ignoring option -Xoptimize; support was removed in 9.0", U[43]},
{"-Xoss*", accepted, error_stream, "", U[12]},
{"-Xoss*", accepted, vm_warning, "Ignoring option -Xoss{0}; support was removed in 9.0", U[43]},
{"-Xprof", accepted, error_stream, "", U[12]},
{"-Xprof", accepted, log_warning, "Option -Xprof was deprecated in version 9 and will likely be removed in a future release.", U[43]},
{"-Xprof", accepted, vm_warning, "Ignoring option -Xprof; support was removed in 10.0", U[13]},
{"-Xrun*", accepted, error_stream, "", U[22]},
{"-Xshare:auto", accepted, error_stream, "", U[22]},
{"-Xshare:off", accepted, error_stream, "", U[22]},
{"-Xshare:on", accepted, error_stream, "", U[22]},
{"-Xsqnopause", accepted, error_stream, "", U[12]},
{"-Xsqnopause", accepted, vm_warning, "Ignoring option -Xsqnopause; support was removed in 9.0", U[43]},
{"-Xusealtsigs", accepted, error_stream, "", U[12]},
{"-Xusealtsigs", accepted, vm_warning, "Ignoring option -Xusealtsigs; support was removed in 9.0", U[43]},
{"-Xverify", accepted, error_stream, "", U[22]},
{"-Xverify:all", accepted, error_stream, "", U[22]},
{"-Xverify:none", accepted, error_stream, "", U[20]},
{"-Xverify:none", accepted, vm_warning, "Options -Xverify:none and -noverify were deprecated in JDK 13 and will likely be removed in a future release.", U[61]},
{"-Xverify:none", refused, error_stream, "Unrecognized verification option: -Xverify:none", U[3]},
{"-Xverify:remote", accepted, error_stream, "", U[22]},
{"-agentlib:*", accepted, error_stream, "", U[22]},
{"-agentpath:*", accepted, error_stream, "", U[22]},
{"-checksource", launcher_only, error_stream, "Warning: -checksource option is no longer supported.", U[59]},
{"-client", launcher_only, error_stream, "", U[22]},
{"-cs", launcher_only, error_stream, "Warning: -cs option is no longer supported.", U[59]},
{"-d32", refused, error_stream, "Error: This Java instance does not support a 32-bit JVM.\nPlease install the desired version.", U[39]},
{"-d64", launcher_only, error_stream, "", U[39]},
{"-da", accepted, error_stream, "", U[22]},
{"-da:*", accepted, error_stream, "", U[22]},
{"-debug", launcher_only, error_stream, "", U[23]},
{"-debug", launcher_only, error_stream, "Warning: -debug option is deprecated and may be removed in a future release.", U[11]},
{"-disableassertions", accepted, error_stream, "", U[22]},
{"-disableassertions:*", accepted, error_stream, "", U[22]},
{"-disablesystemassertions", accepted, error_stream, "", U[22]},
{"-dsa", accepted, error_stream, "", U[22]},
{"-ea", accepted, error_stream, "", U[22]},
{"-ea:*", accepted, error_stream, "", U[22]},
{"-enableassertions", accepted, error_stream, "", U[22]},
{"-enableassertions:*", accepted, error_stream, "", U[22]},
{"-enablesystemassertions", accepted, error_stream, "", U[22]},
{"-esa", accepted, error_stream, "", U[22]},
{"-green", refused, error_stream, "Green threads support not available", U[22]},
{"-javaagent:*", accepted, error_stream, "", U[22]},
{"-jre-restrict-search", launcher_only, error_stream, "", U[12]},
{"-ms*", launcher_only, error_stream, "", U[59]},
{"-ms*", launcher_only, error_stream, "Warning: -ms option is deprecated and may be removed in a future release.", U[1]},
{"-mx*", launcher_only, error_stream, "", U[59]},
{"-mx*", launcher_only, error_stream, "Warning: -mx option is deprecated and may be removed in a future release.", U[1]},
{"-native", accepted, error_stream, "", U[22]},
{"-no-jre-restrict-search", launcher_only, error_stream, "", U[12]},
{"-noasyncgc", launcher_only, error_stream, "Warning: -noasyncgc option is no longer supported.", U[59]},
{"-noclassgc", launcher_only, error_stream, "", U[59]},
{"-noclassgc", launcher_only, error_stream, "Warning: -noclassgc option is deprecated and may be removed in a future release.", U[85]},
{"-noverify", launcher_only, error_stream, "", U[20]},
{"-noverify", launcher_only, vm_warning, "Options -Xverify:none and -noverify were deprecated in JDK 13 and will likely be removed in a future release.", U[61]},
{"-oss*", launcher_only, error_stream, "", U[12]},
{"-oss*", launcher_only, vm_warning, "Ignoring option -Xoss{0}; support was removed in 9.0", U[43]},
{"-server", launcher_only, error_stream, "", U[22]},
{"-showversion", launcher_only, error_stream, "", U[22]},
{"-splash:*", launcher_only, error_stream, "", U[22]},
{"-ss*", launcher_only, error_stream, "", U[59]},
{"-ss*", launcher_only, error_stream, "Warning: -ss option is deprecated and may be removed in a future release.", U[1]},
{"-verbose", accepted, error_stream, "", U[22]},
{"-verbose:class", accepted, error_stream, "", U[22]},
{"-verbose:gc", accepted, error_stream, "", U[22]},
{"-verbose:jni", accepted, error_stream, "", U[22]},
{"-verbose:module", accepted, error_stream, "", U[22]},
{"-verbosegc", accepted, error_stream, "", U[59]},
{"-verbosegc", accepted, error_stream, "Warning: -verbosegc option is deprecated and may be removed in a future release.", U[1]},
{"-verify", launcher_only, error_stream, "", U[59]},
{"-verify", launcher_only, error_stream, "Warning: -verify option is deprecated and may be removed in a future release.", U[1]},
{"-verifyremote", launcher_only, error_stream, "", U[59]},
{"-verifyremote", launcher_only, error_stream, "Warning: -verifyremote option is deprecated and may be removed in a future release.", U[85]},
};
constexpr char all_log_tags[] =
"add|9\n"
"age|9\n"
"alloc|9\n"
"annotation|9\n"
"aot|191\n"
"arguments|9\n"
"array|11\n"
"asan|4\n"
"attach|9\n"
"barrier|9\n"
"biasedlocking|21\n"
"blocks|9\n"
"bot|9\n"
"breakpoint|9\n"
"bytecode|64\n"
"cause|11\n"
"cds|13\n"
"census|9\n"
"class|9\n"
"classhisto|9\n"
"cleanup|9\n"
"codecache|13\n"
"compaction|9\n"
"compilation|13\n"
"condy|18\n"
"constantpool|9\n"
"constraints|9\n"
"container|13\n"
"continuations|38\n"
"coops|9\n"
"cpu|9\n"
"cset|9\n"
"data|9\n"
"datacreation|13\n"
"dcmd|64\n"
"decoder|64\n"
"defaultmethods|9\n"
"deoptimization|38\n"
"dependencies|29\n"
"director|64\n"
"dump|9\n"
"dynamic|18\n"
"ergo|9\n"
"event|64\n"
"exceptions|9\n"
"exit|9\n"
"fastlock|29\n"
"finalizer|38\n"
"fingerprint|9\n"
"free|64\n"
"freelist|9\n"
"gc|9\n"
"generateoopmap|3\n"
"handshake|13\n"
"hashtables|9\n"
"heap|9\n"
"heapdump|11\n"
"hotcode|3\n"
"humongous|9\n"
"ihop|9\n"
"iklass|9\n"
"indy|18\n"
"init|9\n"
"inlinecache|30\n"
"inlining|13\n"
"install|18\n"
"interpreter|13\n"
"itables|9\n"
"jfr|64\n"
"jit|13\n"
"jmethod|30\n"
"jni|9\n"
"jvmci|61\n"
"jvmti|9\n"
"lambda|18\n"
"library|18\n"
"link|1\n"
"liveness|9\n"
"load|9\n"
"loader|9\n"
"logging|9\n"
"malloc|64\n"
"map|18\n"
"mark|9\n"
"marking|9\n"
"membername|13\n"
"memops|13\n"
"metadata|9\n"
"metaspace|9\n"
"methodcomparator|9\n"
"methodhandles|18\n"
"methodtrace|0\n"
"mirror|64\n"
"mmu|9\n"
"module|9\n"
"monitorinflation|9\n"
"monitormismatch|9\n"
"monitortable|1\n"
"native|11\n"
"nestmates|64\n"
"nmethod|9\n"
"nmt|18\n"
"normalize|9\n"
"numa|18\n"
"objecttagging|9\n"
"obsolete|9\n"
"oldobject|64\n"
"oom|64\n"
"oopmap|9\n"
"oops|64\n"
"oopstorage|64\n"
"os|9\n"
"owner|18\n"
"package|4\n"
"page|29\n"
"pagesize|9\n"
"parser|64\n"
"patch|9\n"
"path|9\n"
"perf|13\n"
"periodic|18\n"
"phases|9\n"
"plab|9\n"
"placeholders|18\n"
"preempt|38\n"
"preorder|9\n"
"preview|64\n"
"promotion|9\n"
"protectiondomain|42\n"
"ptrqueue|18\n"
"purge|9\n"
"record|18\n"
"redact|3\n"
"redefine|9\n"
"ref|9\n"
"refine|9\n"
"region|9\n"
"reloc|64\n"
"remset|9\n"
"resolve|9\n"
"safepoint|9\n"
"sampling|64\n"
"scavenge|9\n"
"scrub|55\n"
"sealed|18\n"
"setting|64\n"
"smr|13\n"
"stackbarrier|18\n"
"stackmap|9\n"
"stacktrace|9\n"
"stackwalk|9\n"
"start|9\n"
"startup|18\n"
"startuptime|9\n"
"state|9\n"
"stats|9\n"
"streaming|18\n"
"stringdedup|9\n"
"stringtable|9\n"
"stubs|29\n"
"subclass|9\n"
"survivor|9\n"
"suspend|18\n"
"sweep|9\n"
"symboltable|18\n"
"system|64\n"
"table|13\n"
"task|9\n"
"thread|9\n"
"throttle|18\n"
"time|21\n"
"timer|9\n"
"tlab|9\n"
"tracking|64\n"
"training|0\n"
"trimnative|131\n"
"unload|9\n"
"unmap|29\n"
"unshareable|13\n"
"update|9\n"
"valuebasedclasses|18\n"
"verification|9\n"
"verify|9\n"
"vmatree|4\n"
"vmmutex|18\n"
"vmoperation|9\n"
"vmthread|13\n"
"vtables|9\n"
"vtablestubs|7\n"
"workgang|21\n"
;
constexpr char all_log_tag_sets[] =
"aot|0\n"
"aot+alloc|3\n"
"aot+class|0\n"
"aot+class+fingerprint|56\n"
"aot+class+load|56\n"
"aot+class+resolve|56\n"
"aot+codecache|0\n"
"aot+codecache+exit|0\n"
"aot+codecache+init|0\n"
"aot+codecache+oops|3\n"
"aot+codecache+reloc|0\n"
"aot+codecache+stringtable|0\n"
"aot+codecache+stubs|0\n"
"aot+hashtables|0\n"
"aot+heap|0\n"
"aot+heap+mirror|0\n"
"aot+init|0\n"
"aot+jvmti|0\n"
"aot+lambda|0\n"
"aot+link|0\n"
"aot+load|0\n"
"aot+map|0\n"
"aot+map+oops|0\n"
"aot+mirror|0\n"
"aot+module|0\n"
"aot+package|4\n"
"aot+ref|0\n"
"aot+reloc|0\n"
"aot+resolve|0\n"
"aot+startuptime|56\n"
"aot+stubs|3\n"
"aot+training|0\n"
"aot+training+data|3\n"
"aot+unshareable|0\n"
"aot+verification|0\n"
"aot+vtables|0\n"
"arguments|64\n"
"attach|64\n"
"biasedlocking|192\n"
"biasedlocking+handshake|37\n"
"cds|64\n"
"cds+aot+link|140\n"
"cds+aot+load|140\n"
"cds+class|18\n"
"cds+dynamic|18\n"
"cds+hashtables|193\n"
"cds+heap|194\n"
"cds+heap+mirror|194\n"
"cds+init|140\n"
"cds+jvmti|195\n"
"cds+lambda|173\n"
"cds+map|173\n"
"cds+map+oops|102\n"
"cds+mirror|193\n"
"cds+module|169\n"
"cds+reloc|18\n"
"cds+resolve|86\n"
"cds+unshareable|193\n"
"cds+verification|193\n"
"cds+vtables|193\n"
"class|64\n"
"class+fingerprint|56\n"
"class+init|64\n"
"class+link|3\n"
"class+load|64\n"
"class+load+array|11\n"
"class+load+cause|11\n"
"class+load+cause+native|11\n"
"class+load+placeholders|18\n"
"class+loader+constraints|64\n"
"class+loader+data|64\n"
"class+nestmates|64\n"
"class+path|64\n"
"class+preorder|64\n"
"class+preview|64\n"
"class+resolve|64\n"
"class+sealed|18\n"
"class+unload|64\n"
"class+unload+nmethod|192\n"
"codecache|64\n"
"codecache+sweep|192\n"
"codecache+sweep+start|192\n"
"compilation|18\n"
"compilation+alloc|11\n"
"compilation+codecache|64\n"
"continuations|38\n"
"continuations+preempt|1\n"
"continuations+tracking|4\n"
"cpu|4\n"
"decoder|192\n"
"defaultmethods|64\n"
"deoptimization|38\n"
"dependencies|29\n"
"ergo|196\n"
"exceptions|64\n"
"exceptions+stacktrace|4\n"
"finalizer|38\n"
"gc|64\n"
"gc+age|64\n"
"gc+alloc|64\n"
"gc+alloc+region|64\n"
"gc+alloc+stats|92\n"
"gc+barrier|64\n"
"gc+bot|64\n"
"gc+breakpoint|18\n"
"gc+cds|6\n"
"gc+classhisto|64\n"
"gc+classhisto+start|64\n"
"gc+compaction|64\n"
"gc+cpu|64\n"
"gc+cset|1\n"
"gc+director|7\n"
"gc+ergo|64\n"
"gc+ergo+cset|64\n"
"gc+ergo+heap|64\n"
"gc+ergo+ihop|64\n"
"gc+ergo+refine|64\n"
"gc+exit|29\n"
"gc+free|30\n"
"gc+freelist|197\n"
"gc+freelist+census|56\n"
"gc+freelist+stats|56\n"
"gc+heap|64\n"
"gc+heap+coops|64\n"
"gc+heap+exit|64\n"
"gc+heap+numa|18\n"
"gc+heap+region|64\n"
"gc+heap+verify|18\n"
"gc+humongous|64\n"
"gc+ihop|64\n"
"gc+init|7\n"
"gc+jni|64\n"
"gc+jvmci|147\n"
"gc+liveness|64\n"
"gc+load|7\n"
"gc+mark|112\n"
"gc+marking|64\n"
"gc+metaspace|64\n"
"gc+metaspace+alloc|56\n"
"gc+metaspace+freelist|64\n"
"gc+metaspace+freelist+blocks|56\n"
"gc+metaspace+freelist+oom|64\n"
"gc+mmu|64\n"
"gc+nmethod|64\n"
"gc+nmethod+barrier|29\n"
"gc+nmethod+oops|7\n"
"gc+os|152\n"
"gc+page|29\n"
"gc+periodic|18\n"
"gc+phases|64\n"
"gc+phases+ref|64\n"
"gc+phases+start|64\n"
"gc+phases+task|64\n"
"gc+phases+verify|56\n"
"gc+phases+verify+start|56\n"
"gc+plab|64\n"
"gc+promotion|64\n"
"gc+ptrqueue+freelist|37\n"
"gc+ref|64\n"
"gc+ref+start|64\n"
"gc+refine|64\n"
"gc+refine+start|4\n"
"gc+refine+stats|18\n"
"gc+region|64\n"
"gc+region+cds|96\n"
"gc+reloc|7\n"
"gc+remset|64\n"
"gc+remset+exit|64\n"
"gc+remset+tracking|64\n"
"gc+sampling|3\n"
"gc+start|64\n"
"gc+state|56\n"
"gc+stats|64\n"
"gc+stringdedup|56\n"
"gc+stringtable|56\n"
"gc+survivor|56\n"
"gc+task|64\n"
"gc+task+start|18\n"
"gc+task+stats|56\n"
"gc+task+thread|56\n"
"gc+task+time|192\n"
"gc+thread|1\n"
"gc+tlab|64\n"
"gc+unmap|169\n"
"gc+verify|64\n"
"gc+verify+start|64\n"
"generateoopmap|3\n"
"handshake|64\n"
"handshake+task|64\n"
"heap+ergo|56\n"
"heapdump|11\n"
"hotcode|3\n"
"init|64\n"
"inlinecache|30\n"
"interpreter+oopmap|64\n"
"interpreter+safepoint|7\n"
"itables|64\n"
"jfr|64\n"
"jfr+dcmd|64\n"
"jfr+event|64\n"
"jfr+metadata|64\n"
"jfr+methodtrace|0\n"
"jfr+oldobject+sampling|64\n"
"jfr+periodic|29\n"
"jfr+redact|3\n"
"jfr+setting|64\n"
"jfr+start|18\n"
"jfr+startup|18\n"
"jfr+system|64\n"
"jfr+system+bytecode|64\n"
"jfr+system+event|64\n"
"jfr+system+metadata|64\n"
"jfr+system+parser|64\n"
"jfr+system+periodic|29\n"
"jfr+system+sampling|0\n"
"jfr+system+setting|64\n"
"jfr+system+streaming|18\n"
"jfr+system+throttle|18\n"
"jit+compilation|64\n"
"jit+inlining|64\n"
"jit+thread|198\n"
"jmethod|30\n"
"jni|38\n"
"jni+resolve|18\n"
"jvmti|64\n"
"jvmti+objecttagging|64\n"
"jvmti+table|18\n"
"library|18\n"
"logging|64\n"
"logging+thread|18\n"
"malloc+free|56\n"
"membername+table|64\n"
"membername+table+perf|7\n"
"metaspace|18\n"
"metaspace+map|11\n"
"methodhandles|18\n"
"methodhandles+condy|18\n"
"methodhandles+indy|18\n"
"methodtrace|0\n"
"module|64\n"
"module+load|64\n"
"module+patch|64\n"
"module+unload|64\n"
"monitorinflation|64\n"
"monitorinflation+owner|18\n"
"monitormismatch|64\n"
"monitortable|85\n"
"monitortable+perf|85\n"
"nmethod+barrier|18\n"
"nmethod+install|18\n"
"nmt|18\n"
"oopstorage+blocks|64\n"
"oopstorage+blocks+stats|64\n"
"oopstorage+ref|64\n"
"os|64\n"
"os+container|64\n"
"os+cpu|64\n"
"os+map|199\n"
"os+thread|64\n"
"os+thread+timer|64\n"
"pagesize|64\n"
"perf|4\n"
"perf+class+link|1\n"
"perf+datacreation|64\n"
"perf+memops|64\n"
"protectiondomain|200\n"
"protectiondomain+table|147\n"
"redefine+class|64\n"
"redefine+class+annotation|64\n"
"redefine+class+breakpoint|64\n"
"redefine+class+constantpool|64\n"
"redefine+class+dump|64\n"
"redefine+class+iklass+add|64\n"
"redefine+class+iklass+purge|64\n"
"redefine+class+interpreter+oopmap|64\n"
"redefine+class+load|64\n"
"redefine+class+load+exceptions|64\n"
"redefine+class+methodcomparator|64\n"
"redefine+class+nestmates|64\n"
"redefine+class+nmethod|64\n"
"redefine+class+normalize|64\n"
"redefine+class+obsolete|64\n"
"redefine+class+obsolete+mark|64\n"
"redefine+class+obsolete+metadata|64\n"
"redefine+class+oopmap|64\n"
"redefine+class+record|18\n"
"redefine+class+stackmap|64\n"
"redefine+class+subclass|64\n"
"redefine+class+timer|64\n"
"redefine+class+update|64\n"
"redefine+class+update+constantpool|64\n"
"redefine+class+update+itables|64\n"
"redefine+class+update+vtables|64\n"
"safepoint|64\n"
"safepoint+cleanup|101\n"
"safepoint+stats|18\n"
"stackbarrier|18\n"
"stacktrace|64\n"
"stackwalk|64\n"
"startuptime|64\n"
"stringdedup|18\n"
"stringdedup+init|18\n"
"stringdedup+phases|18\n"
"stringdedup+phases+start|18\n"
"stringtable|64\n"
"stringtable+perf|64\n"
"stubs|29\n"
"symboltable|18\n"
"symboltable+perf|18\n"
"thread+smr|64\n"
"thread+suspend|18\n"
"thread+table|7\n"
"training|0\n"
"trimnative|131\n"
"valuebasedclasses|18\n"
"verification|64\n"
"vmmutex|38\n"
"vmoperation|64\n"
"vmthread|64\n"
"vtables|64\n"
"vtablestubs|7\n"
;
