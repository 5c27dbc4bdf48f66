package java.lang;

import java.util.ArrayList;
import java.util.List;

public class Runtime {
  private static final Runtime INSTANCE = new Runtime();
  private static final List<Thread> hooks = new ArrayList<>();
  private Runtime() {}
  public static Runtime getRuntime() { return INSTANCE; }
  public native int availableProcessors();
  public native long maxMemory();
  public native long totalMemory();
  public native long freeMemory();
  public native void halt(int status);
  public void gc() { System.gc(); }
  public void exit(int status) { System.exit(status); }
  private static native void runHooksAtShutdown();
  public synchronized void addShutdownHook(Thread hook) {
    runHooksAtShutdown();
    hooks.add(hook);
  }
  public synchronized boolean removeShutdownHook(Thread hook) { return hooks.remove(hook); }
  /** Called by the VM. */
  private static void runHooks() throws InterruptedException {
    List<Thread> all;
    synchronized (INSTANCE) { all = new ArrayList<>(hooks); }
    for (Thread hook : all) hook.start();
    for (Thread hook : all) hook.join();
  }
}
