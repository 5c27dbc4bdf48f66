import com.sun.management.GarbageCollectionNotificationInfo;
import java.lang.management.*;
import java.util.concurrent.*;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

// What a library of metrics asks of the beans.
public class Beans {
  static Object sink;

  public static void main(String[] args) throws Exception {
    CompletableFuture<GarbageCollectionNotificationInfo> heard = new CompletableFuture<>();
    for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
      ((com.sun.management.GarbageCollectorMXBean) bean).getLastGcInfo();
      ((NotificationEmitter) bean).addNotificationListener((note, back) -> {
        var info = GarbageCollectionNotificationInfo.from((CompositeData) note.getUserData());
        if (info.getGcCause().equals("System.gc()")) heard.complete(info);
      }, null, null);
    }
    System.gc();
    var info = heard.get();
    System.out.println(info.getGcAction() + ", with usages: " + !info.getGcInfo().getMemoryUsageAfterGc().isEmpty());
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) pool.getPeakUsage().getUsed();

    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 100; i++) sink = new byte[i % 2 == 0 ? 1000 : 99_000];
    System.out.println("megabytes allocated: " + (threads.getThreadAllocatedBytes(new long[] {1, 9999})[1] == -1 ? (threads.getCurrentThreadAllocatedBytes() - before) / 1_000_000 : -1));
    System.out.println("verbose: " + ManagementFactory.getMemoryMXBean().isVerbose());
    System.out.println("name was overwritten: " + System.getProperty("java.vm.name").equals("Other"));
  }
}
