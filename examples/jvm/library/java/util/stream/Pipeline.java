package java.util.stream;

import java.util.Iterator;
import java.util.function.Supplier;

/**
 * Not one of java's classes. A stream is a function that gives its next element, or END. It can be used
 * once.
 */
public final class Pipeline<T> implements Stream<T> {
  static final Object END = new Object();
  private Supplier<Object> source;
  Pipeline(Supplier<Object> source) { this.source = source; }
  public static <T> Stream<T> over(Iterable<T> elements) {
    return new Pipeline<>(new Supplier<>() {
      Iterator<T> all;
      public Object get() {
        if (all == null) all = elements.iterator();
        return all.hasNext() ? all.next() : END;
      }
    });
  }
  public Supplier<Object> take() {
    if (source == null) throw new IllegalStateException("stream has already been operated upon or closed");
    Supplier<Object> taken = source;
    source = null;
    return taken;
  }
}
