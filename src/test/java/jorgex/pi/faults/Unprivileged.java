package jorgex.pi.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Makes file modes bind a test, whoever runs it. Root passes through them, so there the test runs in a process that has
 * given that right up. It takes one temporary directory, and has no set-up methods.
 */
public final class Unprivileged implements InvocationInterceptor {
    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> test, ExtensionContext context)
            throws Throwable {
        Path scratch = (Path) test.getArguments().getFirst();
        if ((int) Files.getAttribute(scratch, "unix:uid") != 0) {
            invocation.proceed();
            return;
        }
        List<String> command = new ArrayList<>(List.of(
                "setpriv",
                "--inh-caps=-all",
                "--bounding-set=-dac_override,-dac_read_search",
                System.getProperty("java.home") + "/bin/java"));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Unprivileged.class.getName()));
        command.addAll(
                List.of(test.getTargetClass().getName(), test.getExecutable().getName(), scratch.toString()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = process.inputReader().readAllAsString();
        assertThat(process.waitFor()).as(output).isZero();
        // It has run, in that process.
        invocation.skip();
    }

    public static void main(String[] arguments) {
        try {
            Constructor<?> constructor = Class.forName(arguments[0]).getDeclaredConstructor();
            Method test = constructor.getDeclaringClass().getDeclaredMethod(arguments[1], Path.class);
            constructor.setAccessible(true);
            test.setAccessible(true);
            test.invoke(constructor.newInstance(), Path.of(arguments[2]));
        } catch (ReflectiveOperationException failure) {
            (failure.getCause() == null ? failure : failure.getCause()).printStackTrace();
            System.exit(1);
        }
        // JavaFX's threads would keep the process alive.
        System.exit(0);
    }
}
