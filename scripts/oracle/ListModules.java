import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;

/** Prints the facts about the modules of the JDK that runs it, one to a line: MODULE KIND [WORD]. */
public class ListModules {
  public static void main(String[] arguments) {
    for (ModuleReference reference : ModuleFinder.ofSystem().findAll()) {
      ModuleDescriptor module = reference.descriptor();
      String name = module.name();
      if (ModuleLayer.boot().findModule(name).isPresent()) System.out.println(name + " default");
      for (Requires other : module.requires()) {
        boolean isOptional = other.modifiers().contains(Requires.Modifier.STATIC);
        if (!isOptional) System.out.println(name + " requires " + other.name());
      }
      for (String it : module.packages()) System.out.println(name + " packages " + it);
    }
  }
}
