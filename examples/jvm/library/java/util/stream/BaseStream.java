package java.util.stream;

import java.util.Iterator;

public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
  Iterator<T> iterator();
  default S parallel() { return (S) this; }
  default S sequential() { return (S) this; }
  default S unordered() { return (S) this; }
  default void close() {}
}
