import java.lang.invoke.*;
import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

/** Gets methods compiled, and then does what they have never done before. */
public class Compiled {
  static final int HOT = 30_000;

  static class Animal {
    int legs() { return 4; }
  }
  static class Bird extends Animal {
    int legs() { return 2; }
  }
  static Animal bird() { return new Bird(); }

  // The subclass is loaded while the compiled loop is running.
  static long loadsSubclass() {
    Animal animal = new Animal();
    long legs = 0;
    for (int i = 0; i < 10 * HOT; i++) {
      if (i == 9 * HOT) animal = bird();
      legs += animal.legs();
    }
    return legs;
  }

  static long moreReceivers() {
    List<IntUnaryOperator> steps = List.of(n -> n + 1, n -> n * 3, n -> n ^ 5, n -> -n);
    int n = 0;
    for (int i = 0; i < 4 * HOT; i++) n = steps.get(i % (1 + i / HOT)).applyAsInt(n);
    return n;
  }

  static int inner(int[] array, int index, Object value) { return array[index] / index + ((String) value).length(); }
  static synchronized int middle(int[] array, int index, Object value) { return 1 + inner(array, index, value); }
  static String outer(int[] array, int index, Object value) {
    String kept = "kept " + (index > 1);
    try {
      return middle(array, index, value) > 0 ? kept : null;
    } catch (RuntimeException e) {
      return kept + " " + e.getClass() + Arrays.asList(e.getStackTrace()).subList(0, 3) + Thread.holdsLock(Compiled.class);
    }
  }

  static void exceptions() {
    int[] array = {1, 2};
    for (int i = 0; i < HOT; i++) outer(array, 1, "x");
    System.out.println(outer(null, 1, "x"));
    System.out.println(outer(array, 2, "x"));
    System.out.println(outer(array, 0, "x"));
    System.out.println(outer(array, 1, 7));
  }

  static String caller(boolean asks) { return asks ? new Throwable().getStackTrace()[1].toString() : ""; }
  static String callsCaller(int i) { return caller(i % 1000 == 0); }

  static int depth(Object held, int n) { return depth(held, n + 1) + held.hashCode(); }

  static void store(Object[] array, Object value) { array[0] = value; }
  static int[] array(int length) { return new int[length]; }

  static String thrown(Runnable action) {
    try {
      action.run();
      return "nothing";
    } catch (RuntimeException | StackOverflowError e) {
      return e.getClass().getName();
    }
  }

  static int counter;
  static volatile boolean stop;
  static final AtomicLong atomic = new AtomicLong();

  // One thread spins with no call and no allocation, and must still let collections in.
  static void threads() throws InterruptedException {
    Object lock = new Object();
    Thread spinner = new Thread(() -> { while (!stop) { } });
    spinner.start();
    Runnable count = () -> {
      for (int i = 0; i < 3 * HOT; i++) {
        synchronized (lock) { counter++; }
        atomic.incrementAndGet();
      }
    };
    Thread other = new Thread(count);
    other.start();
    count.run();
    other.join();
    System.gc();
    stop = true;
    spinner.join();
    System.out.println(counter + " " + atomic);
  }

  static int one() { return 1; }
  static int two() { return 2; }
  static final MutableCallSite SITE = new MutableCallSite(MethodType.methodType(int.class));
  static final MethodHandle INVOKER = SITE.dynamicInvoker();
  static final VarHandle COUNTER = counterHandle();

  static VarHandle counterHandle() {
    try {
      return MethodHandles.lookup().findStaticVarHandle(Compiled.class, "counter", int.class);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static long handles() throws Throwable {
    long sum = 0;
    for (int i = 0; i < 3 * HOT; i++) {
      if (i % HOT == 0) SITE.setTarget(MethodHandles.lookup().findStatic(Compiled.class, i == 2 * HOT ? "two" : "one", SITE.type()));
      sum += (int) INVOKER.invokeExact() + (int) COUNTER.getAndAdd(1);
    }
    return sum;
  }

  public static class Guest implements IntSupplier {
    static final Object OWN = new Guest();
    public int getAsInt() { return OWN != this ? 1 : 0; }
  }
  static int ask(IntSupplier supplier) { return supplier.getAsInt(); }

  // Neither the class's own code nor code that has called it may keep it loaded.
  static Reference<Class<?>> runHiddenClass() throws Exception {
    byte[] bytes = Compiled.class.getResourceAsStream("Compiled$Guest.class").readAllBytes();
    Class<?> hidden = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
    IntSupplier guest = (IntSupplier) hidden.getConstructor().newInstance();
    int sum = 0;
    for (int i = 0; i < HOT; i++) sum += ask(guest);
    System.out.println(sum);
    return new WeakReference<>(hidden);
  }

  public static void main(String[] arguments) throws Throwable {
    System.out.println(loadsSubclass() + " " + moreReceivers());
    exceptions();
    Set<String> callers = new TreeSet<>();
    for (int i = 0; i < HOT; i++) {
      callers.add(callsCaller(i));
      store(i % 2 == 0 ? new CharSequence[1] : new Object[1][], i % 2 == 0 ? "x" : new String[0]);
      array(i % 1000);
    }
    System.out.println(callers + thrown(() -> store(new String[1], 1)) + thrown(() -> array(-1)));
    for (int i = 0; i < 3; i++) System.out.println(thrown(() -> depth("x", 0)));
    threads();
    System.out.println(handles());

    Reference<Class<?>> hidden = runHiddenClass();
    for (int i = 0; i < 200 && hidden.get() != null; i++) {
      System.gc();
      Thread.sleep(10);
    }
    System.out.println("unloaded: " + (hidden.get() == null));
  }
}
