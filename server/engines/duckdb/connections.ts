import { DuckDBInstance } from '@duckdb/node-api';
import type { DatabaseFile } from '@/server/engines/file-engine';
import { OpenFiles } from '@/server/engines/open-files';

async function openLocked({ path, timeZone }: DatabaseFile) {
  const instance = await DuckDBInstance.create(path, {
    access_mode: 'READ_ONLY',
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    // With no place to spill, a query that outgrows its memory fails and cannot fill the disk.
    temp_directory: '',
    memory_limit: '2GB',
    enable_external_access: 'false',
  });
  const connection = await instance.connect();
  await connection.run('SET TimeZone = $1', [timeZone]);
  // Without this, `read_blob` can still read the database's own file.
  await connection.run("SET disabled_filesystems = 'LocalFileSystem'");
  await connection.run('SET lock_configuration = true');
  return { instance, connection };
}

export const duckDbFiles = new OpenFiles(openLocked, ({ instance, connection }) => {
  connection.closeSync();
  instance.closeSync();
});
