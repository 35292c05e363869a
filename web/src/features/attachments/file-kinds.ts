import {
  File,
  FileArchive,
  FileCode,
  FileHeadphone,
  FileImage,
  FilePlay,
  FileSpreadsheet,
  FileText,
  FileType,
  PenTool,
  type LucideIcon,
} from 'lucide-react';

export type Preview = 'image' | 'video' | 'audio' | 'pdf' | 'text';

interface NamedFile {
  name: string;
  type: string;
}

interface FileKind {
  /** Matches an extension or a media type. */
  pattern: RegExp;
  icon: LucideIcon;
  tone: string;
  preview?: Preview;
}

const KINDS: FileKind[] = [
  { pattern: /^(application\/)?pdf$/, icon: FileText, tone: 'text-danger', preview: 'pdf' },
  { pattern: /^(text\/)?(csv|tsv)$/, icon: FileSpreadsheet, tone: 'text-success', preview: 'text' },
  { pattern: /^(xlsx?|ods)$/, icon: FileSpreadsheet, tone: 'text-success' },
  { pattern: /^(docx?|odt|rtf)$/, icon: FileType, tone: 'text-accent' },
  { pattern: /^fig$/, icon: PenTool, tone: 'text-urgent' },
  {
    pattern: /^(css|html?|[mc]?js|tsx?|jsx|json|xml|ya?ml|toml|sql|sh|py|diff|patch)$/,
    icon: FileCode,
    tone: 'text-warning',
    preview: 'text',
  },
  {
    pattern: /^(png|jpe?g|gif|webp|avif|svg|image\/.*)$/,
    icon: FileImage,
    tone: 'text-accent',
    preview: 'image',
  },
  {
    pattern: /^(mp3|wav|flac|m4a|audio\/.*)$/,
    icon: FileHeadphone,
    tone: 'text-urgent',
    preview: 'audio',
  },
  {
    pattern: /^(mp4|wmv|mkv|mov|webm|video\/.*)$/,
    icon: FilePlay,
    tone: 'text-urgent',
    preview: 'video',
  },
  { pattern: /^(txt|md|log|text\/.*)$/, icon: FileText, tone: 'text-second', preview: 'text' },
  { pattern: /^(zip|tar|t?gz|7z|rar)$/, icon: FileArchive, tone: 'text-second' },
];

/** The extension goes first: browsers call a `.ts` file a video, and a `.csv` file a workbook. */
export function kindOf({ name, type }: NamedFile): Omit<FileKind, 'pattern'> {
  const extension = /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const matching = (text: string): FileKind | undefined =>
    KINDS.find(({ pattern }) => pattern.test(text));
  return matching(extension) ?? matching(type) ?? { icon: File, tone: 'text-second' };
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const kilobytes = Math.round(bytes / 1024);
  return kilobytes < 1024 ? `${kilobytes} KB` : `${Number((bytes / 1024 ** 2).toFixed(1))} MB`;
}
