import { isUtf8 } from 'node:buffer';
import { firstUnknownIn } from '../convert.ts';
import { decode, type Format, type Syntax } from '../documents.ts';
import { inherit, marksOf, takenFrom } from '../marks.ts';
import { STRING } from '../types.ts';
import { extentOf, isWhollyKnown, stringValue, unknownValue, type Value } from '../value.ts';
import type { Arguments, Builtin, Builtins } from './builtin.ts';
import { csvdecode } from './csv.ts';
import { fullyOpened, hex, jsonText } from './serialise.ts';
import { yamlText } from './yaml-writer.ts';

/** Parsing costs more than reading: this many characters are one step. */
const PARSED_A_STEP = { json: 16, yaml: 4, 'yaml stream': 4 };

const UUID_NAMESPACES = ['dns', 'url', 'oid', undefined, 'x500'];

/** What a function of a string, and its twin for a file, make of the text. */
export const DIGESTS: Readonly<Record<string, (text: string) => string>> = {
  md5: (text) => hash('md5', text).toString('hex'),
  sha1: (text) => hash('sha1', text).toString('hex'),
  sha256: (text) => hash('sha256', text).toString('hex'),
  sha512: (text) => hash('sha512', text).toString('hex'),
  base64sha256: (text) => hash('sha256', text).toString('base64'),
  base64sha512: (text) => hash('sha512', text).toString('base64'),
};

export const encodingFunctions: Builtins = {
  jsonencode: { arity: [1, 1], run: (args) => encode(args, 'json') },
  yamlencode: { arity: [1, 1], run: (args) => encode(args, 'yaml') },
  jsondecode: { arity: [1, 1], run: (args) => decoded(args, 'json') },
  yamldecode: { arity: [1, 1], run: (args) => decoded(args, 'yaml') },
  'provider::kubernetes::manifest_decode': { arity: [1, 1], run: (args) => decoded(args, 'yaml') },
  'provider::kubernetes::manifest_decode_multi': { arity: [1, 1], run: (args) => decoded(args, 'yaml stream') },
  csvdecode: { arity: [1, 1], run: csvdecode },
  base64encode: { arity: [1, 1], run: (args) => base64Of(args, args.piece(0)) },
  base64decode: { arity: [1, 1], run: base64decode },
  textencodebase64: {
    arity: [2, 2],
    run: (args) => args.text(Buffer.from(args.string(0), charset(args)).toString('base64')),
  },
  textdecodebase64: { arity: [2, 2], run: (args) => args.text(textOfBytes(args, bytesOf(args), charset(args))) },
  urlencode: { arity: [1, 1], run: urlencode },
  urldecode: { arity: [1, 1], run: urldecode },
  uuidv5: { arity: [2, 2], run: uuidv5 },
  ...Object.fromEntries(
    Object.entries(DIGESTS).map(([name, digest]): [string, Builtin] => [
      name,
      { arity: [1, 1], run: (args) => args.text(digest(args.string(0))) },
    ]),
  ),
};

function hash(algorithm: string, data: string | Buffer): Buffer {
  const { createHash }: typeof import('node:crypto') = require('node:crypto');
  return createHash(algorithm).update(data).digest();
}

function encode(args: Arguments, format: Format): Value {
  const value = args.any(fullyOpened(args, args.any(0)));
  const encodes = { format, value };
  const marks = inherit(args.marks.origin, [args.marks, ...extentOf(value).marked]);
  if (isWhollyKnown(value)) {
    const text = args.text(format === 'json' ? jsonText(args, value) : yamlText(args, value));
    return stringValue(text.value, marks, { encodes });
  }
  const cause = firstUnknownIn(value);
  // The origin has no steps, as they would be added to each leaf when it is decoded.
  return unknownValue(cause.reason, inherit(marks.origin, [marks, cause]), { type: STRING, notNull: true, encodes });
}

function decoded(args: Arguments, format: Syntax): Value {
  const text = args.piece(0);
  const pieces = text.kind === 'string' ? [text] : (text.pieces ?? []);
  for (const piece of pieces) args.spend(1 + extentOf(piece).characters / PARSED_A_STEP[format]);
  if (text.encodes) args.spend(extentOf(text.encodes.value).elements);
  return args.pass(decode(text, format));
}

export function base64Of(args: Arguments, text: Value): Value {
  const encodes = { format: 'base64', value: text } as const;
  const marks = inherit(args.marks.origin, [args.marks, text]);
  if (text.kind === 'unknown') return unknownValue(text.reason, marks, { type: STRING, encodes });
  return stringValue(args.text(Buffer.from(args.string(text)).toString('base64')).value, marks, { encodes });
}

function base64decode(args: Arguments): Value {
  const text = args.piece(0);
  if (text.encodes?.format === 'base64') return args.pass(takenFrom(marksOf(text), text.encodes.value));
  return args.text(textOfBytes(args, bytesOf(args), 'utf8'));
}

function bytesOf(args: Arguments): Buffer {
  const text = args.string(0).replace(/[\r\n]/g, '');
  if (text.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(text)) args.fail('is given text that is not Base64');
  return Buffer.from(text, 'base64');
}

function textOfBytes(args: Arguments, bytes: Buffer, encoding: BufferEncoding): string {
  const isText = encoding === 'utf8' ? isUtf8(bytes) : bytes.length % 2 === 0;
  return isText ? bytes.toString(encoding) : args.fail('decodes to bytes that are not text');
}

function charset(args: Arguments): BufferEncoding {
  const name = args.string(1).toUpperCase();
  if (name === 'UTF-8') return 'utf8';
  return name === 'UTF-16LE' ? 'utf16le' : args.giveUp(`\`${args.label}\` is evaluated only for UTF-8 and UTF-16LE`);
}

function urlencode(args: Arguments): Value {
  const subject = args.stringValue(0);
  args.spend(subject.value.length / 8);
  const bytes = Buffer.from(subject.value).toString('latin1');
  return args.edited(
    subject,
    bytes.replace(/[^\w.~-]/g, (byte) => (byte === ' ' ? '+' : `%${hex(byte, 2)}`)),
  );
}

function urldecode(args: Arguments): Value {
  const subject = args.stringValue(0);
  if (/%(?![0-9a-f]{2})/i.test(subject.value)) args.fail('is given a broken escape');
  const { unescape: unescapeQuery }: typeof import('node:querystring') = require('node:querystring');
  return args.edited(subject, unescapeQuery(subject.value.replaceAll('+', ' ')));
}

function uuidv5(args: Arguments): Value {
  const given = args.string(0);
  const at = UUID_NAMESPACES.indexOf(given);
  const namespace = at < 0 ? given.replace(/^urn:uuid:|[{}-]/g, '') : `6ba7b81${at}9dad11d180b400c04fd430c8`;
  if (!/^[0-9a-f]{32}$/i.test(namespace)) args.fail('is given no such namespace');
  const bytes = hash('sha1', Buffer.concat([Buffer.from(namespace, 'hex'), Buffer.from(args.string(1))]));
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return args.text(bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'));
}
