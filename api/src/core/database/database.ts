import type { Collection, Db, Document, MongoClient, IndexDescription } from 'mongodb';
import mongoose, {
  Schema,
  type Connection,
  type IndexDefinition,
  type IndexOptions,
  type Model,
  type SchemaDefinition,
} from 'mongoose';
import { codeOf, messageOf, StartError } from '../config/start-error';
import { WAKING } from './outage';

/** MongoDB 8.0, the first to write to several collections in one command. */
const LEAST_WIRE_VERSION = 25;

export type Index = [fields: IndexDefinition, options?: IndexOptions];

/** A collection, with the type of its documents. */
export interface Store<Doc = unknown> {
  name: string;
  schema: Schema<Doc>;
}

export function defineStore<Doc>(
  name: string,
  fields: SchemaDefinition,
  ...indexes: Index[]
): Store<Doc> {
  const schema = new Schema(fields, { versionKey: false, strictQuery: 'throw', id: false });
  for (const [keys, options] of indexes) schema.index(keys, options);
  return { name, schema: schema as unknown as Schema<Doc> };
}

export function isDuplicateKey(error: unknown): boolean {
  return codeOf(error) === 11_000;
}

export class Database {
  readonly client: MongoClient;
  readonly db: Db;
  isClosed = false;

  private constructor(private readonly connection: Connection) {
    this.client = connection.getClient();
    this.db = this.client.db(connection.name);
  }

  /** Reads and writes are by majority, so nothing is shown or acknowledged that a crash can undo. */
  static async connect(uri: string): Promise<Database> {
    const connection = mongoose.createConnection();
    const named = /^[^/]*\/\/[^/]+\/([^?]+)/.exec(uri)?.[1];
    try {
      await connection.openUri(uri, {
        dbName: named ? undefined : 'slipway',
        // Tells this instance's transactions from all others on the same MongoDB.
        appName: `slipway/${named ?? 'slipway'}`,
        writeConcern: { w: 'majority' },
        readConcern: { level: 'majority' },
        serverSelectionTimeoutMS: 5000,
        // Together, how long calls hang on a database that has stopped answering.
        heartbeatFrequencyMS: 5000,
        connectTimeoutMS: 10_000,
        maxPoolSize: 32,
        ...WAKING,
        autoIndex: false,
        autoCreate: false,
        bufferCommands: false,
      });
    } catch (error) {
      throw new StartError(`The database at MONGODB_URI cannot be reached: ${messageOf(error)}.`);
    }
    const database = new Database(connection);
    const hello = await database.db.command({ hello: 1 });
    const hasTransactions = hello.setName || hello.msg === 'isdbgrid';
    if (hasTransactions && hello.maxWireVersion >= LEAST_WIRE_VERSION) return database;
    await database.close();
    throw new StartError(
      'MONGODB_URI must name a replica set (one node will do) of MongoDB 8 or later.',
    );
  }

  /** Connects for the while. */
  static async lend<Result>(
    uri: string,
    work: (database: Database) => Promise<Result>,
  ): Promise<Result> {
    const database = await Database.connect(uri);
    try {
      return await work(database);
    } finally {
      await database.close();
    }
  }

  model<Doc>({ name, schema }: Store<Doc>): Model<Doc> {
    const known = this.connection.models[name] as Model<Doc> | undefined;
    return known ?? this.connection.model<Doc>(name, schema, name);
  }

  /** The driver's collection, for paths where casting and hydration would cost more than the query. */
  collection<Doc extends Document>(store: Store<Doc>): Collection<Doc> {
    return this.db.collection<Doc>(store.name);
  }

  namespaceOf(store: Pick<Store, 'name'>): string {
    return `${this.db.databaseName}.${store.name}`;
  }

  /** Creates what is missing. A transaction cannot, so this comes before the first write. */
  async prepare(stores: readonly AnyStore[]): Promise<void> {
    const listed = await this.db.listCollections({}, { nameOnly: true }).toArray();
    const preparing = (stores as Store[]).map(async (store) => {
      const indexes = store.schema.indexes().map(([key, options]) => ({ key, ...options }));
      // One command makes the collection and all of its indexes.
      if (indexes.length > 0)
        await this.db.collection(store.name).createIndexes(indexes as IndexDescription[]);
      else if (!listed.some(({ name }) => name === store.name))
        await this.db.createCollection(store.name);
    });
    await Promise.all(preparing);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.connection.close();
  }
}

/** A store whose documents are of no concern to the holder. */
export interface AnyStore {
  name: string;
  schema: unknown;
}
