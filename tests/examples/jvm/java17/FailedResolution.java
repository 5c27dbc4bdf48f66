// JVMS 5.4.3: once resolving a reference has failed with a LinkageError, every later try fails with the same error.
import java.util.function.Supplier;

public class FailedResolution extends Linker {
  public static class Late { public String toString() { return "Late"; } }
  public interface Task { Object go(); }
  public static class ByNew implements Supplier<Object> { public Object get() { return new Late(); } }
  public static class ByLambda implements Supplier<Object> { public Object get() { Task task = () -> "lambda"; return task.go(); } }

  public static void main(String[] args) throws Exception {
    for (String user : new String[] {"ByNew", "ByLambda"}) {
      boolean[] present = {false};
      Loader loader = new Loader(FailedResolution.class) {
        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
          if (!present[0] && (name.endsWith("$Late") || name.endsWith("$Task"))) throw new ClassNotFoundException(name);
          return super.loadClass(name, resolve);
        }
      }.with(user, user);
      Supplier<?> code = loader.make(user);
      show(user + ", class absent", code::get);
      present[0] = true;
      show(user + ", class present by now", code::get);
    }
  }
}
