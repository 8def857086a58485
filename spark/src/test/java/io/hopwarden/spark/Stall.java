package io.hopwarden.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;

/**
 * Holds the first attempt at one task for ever, so that a kill falls in mid-task however fast or
 * busy the machine is. Each executor that attempts it leaves a file named by its process id.
 */
public final class Stall implements SparkPlugin, ExecutorPlugin {
  static final String FOLDER = "spark.stall.folder";

  /** With two cores in all, the fourth task starts only when two have finished. */
  static final int TASK = 3;

  private Path folder;

  @Override
  public DriverPlugin driverPlugin() {
    return null;
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return this;
  }

  @Override
  public void init(PluginContext context, Map<String, String> extra) {
    folder = Path.of(context.conf().get(FOLDER));
  }

  @Override
  public void onTaskStart() {
    TaskContext task = TaskContext.get();
    if (task.partitionId() == TASK) {
      try {
        Files.createFile(folder.resolve(String.valueOf(ProcessHandle.current().pid())));
        if (task.attemptNumber() == 0) {
          Thread.sleep(Long.MAX_VALUE);
        }
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
