package java.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

public class ThreadLocal<T> {
  public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> initial) {
    return new ThreadLocal<S>() {
      protected S initialValue() { return initial.get(); }
    };
  }
  private static Map<ThreadLocal<?>, Object> valuesOf(Thread thread) {
    return thread.locals != null ? thread.locals : (thread.locals = new HashMap<>());
  }
  static void inherit(Thread parent, Thread child) {
    parent.locals.forEach((key, value) -> {
      if (key instanceof InheritableThreadLocal local) valuesOf(child).put(key, local.childValue(value));
    });
  }
  protected T initialValue() { return null; }
  public T get() {
    Map<ThreadLocal<?>, Object> values = valuesOf(Thread.currentThread());
    if (!values.containsKey(this)) values.put(this, initialValue());
    return (T) values.get(this);
  }
  public void set(T value) { valuesOf(Thread.currentThread()).put(this, value); }
  public void remove() { valuesOf(Thread.currentThread()).remove(this); }
}
